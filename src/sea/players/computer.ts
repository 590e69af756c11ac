// The computer's whole policy. The terminal and the page both call these, so a saved game goes on alike in either.
import { checkChoice, checkFields, checkSeed } from "../../core/arguments.js";
import { createRandom } from "../../core/random.js";
import { SEATS, type Seat } from "../../core/seat.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import type { Rules } from "../rules.js";
import type { View } from "../view.js";
import { shooterFor } from "./levels.js";
import { placerFor } from "./placers.js";
import { LEVELS, type Level, STYLE_OF_LEVEL } from "./player.js";

/** The computer at one seat of one game. */
export interface Computer {
  readonly level: Level;
  readonly seat: Seat;
  /** The game's seed. */
  readonly seed: number;
}

export interface HintOptions {
  /** Whose advice it is. The default is Admiral's. */
  readonly level?: Level;
  /** Chooses among equally good shots. The default is 0. */
  readonly seed?: number;
}

export function computerFleet(rules: Rules, computer: Computer): Fleet {
  const { level, seat, seed } = checkComputer(computer);
  return placerFor(STYLE_OF_LEVEL[level])(rules, createRandom(seed, "place", seat));
}

/** The computer's next salvo, in reading order. */
export function computerMove(view: View, computer: Computer): Cell[] {
  const { level, seat, seed } = checkComputer(computer);
  checkFields("view", view, "rules", "turns", "shots");
  return inOrder(shooterFor(level)(view, createRandom(seed, "shoot", seat, view.turns.length)));
}

/** The salvo to suggest to a person, in reading order. */
export function hintFor(view: View, options: HintOptions = {}): Cell[] {
  checkFields("view", view, "rules", "turns", "shots");
  checkFields("options", options);
  const { level = "admiral", seed = 0 } = options;
  checkSeed(seed);
  return inOrder(shooterFor(level)(view, createRandom(seed, "advise", view.turns.length)));
}

function checkComputer(computer: Computer): Computer {
  checkFields("computer", computer, "level", "seat", "seed");
  checkChoice("level", LEVELS, computer.level);
  checkChoice("seat", SEATS, computer.seat);
  checkSeed(computer.seed);
  return computer;
}

const inOrder = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => a - b);
