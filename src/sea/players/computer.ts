// The computer's whole policy. The terminal and the page both call these, so a saved game goes on alike in either.
import { checkFields, checkSeed } from "../../core/arguments.js";
import { at } from "../../core/errors.js";
import { createRandom } from "../../core/random.js";
import { checkSeat, type Seat } from "../../core/seat.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { likeliestCells } from "../odds/likeliest.js";
import type { Rules } from "../rules.js";
import { checkView, soloView, type View } from "../view.js";
import { admiralRatings } from "./admiral.js";
import { priorFor } from "./learning.js";
import { playerFor } from "./levels.js";
import type { Level, Player } from "./player.js";
import { checkProfile, EMPTY_PROFILE, type Profile } from "./profile.js";

/** The computer at one seat of one game. */
export interface Computer {
  readonly level: Level;
  readonly seat: Seat;
  /** The game's seed. */
  readonly seed: number;
  /** What Admiral knew of its opponent when the game began. */
  readonly profile?: Profile;
}

export interface HintOptions {
  /** Whose advice it is. The default is Admiral's. */
  readonly level?: Level;
  /** Chooses among equally good shots. The default is 0. */
  readonly seed?: number;
  /** Of the one whose fleet is being shot at. */
  readonly profile?: Profile;
}

/** The fleet that this computer player hides. It follows from the player's seed and seat. */
export function computerFleet(rules: Rules, computer: Computer): Fleet {
  return seated(computer).place(rules, createRandom(computer.seed, "place", computer.seat));
}

/** The computer's next salvo, in reading order. */
export function computerMove(view: View, computer: Computer): Cell[] {
  checkView(view);
  return inOrder(seated(computer).shoot(view, createRandom(computer.seed, "shoot", computer.seat, view.turns.length)));
}

/**
 * The salvo to suggest to a person, in reading order. Admiral's is its best-rated one, without the straying of its own
 * play and whatever the person's own board, so that a review can tell from the shots alone that a hint was followed.
 */
export function hintFor(view: View, options: HintOptions = {}): Cell[] {
  checkView(view);
  checkFields("options", options);
  const { level = "admiral", seed = 0, profile = EMPTY_PROFILE } = options;
  checkSeed(seed);
  const random = createRandom(seed, "advise", view.turns.length);
  if (level !== "admiral") return inOrder(playerFor(level, profile).shoot(view, random));
  return inOrder(likeliestCells(view, hintRatings(view, profile), view.shots, random));
}

export function hintRatings(view: View, profile: Profile): readonly number[] {
  const prior = priorFor(
    view.rules,
    at({ field: "profile" }, () => checkProfile(profile)),
  );
  return admiralRatings(soloView(view, view.shots), prior, createRandom(0)).ratings;
}

function seated(computer: Computer): Player {
  checkFields("computer", computer, "level", "seat", "seed");
  checkSeat(computer.seat);
  checkSeed(computer.seed);
  return playerFor(computer.level, computer.profile);
}

const inOrder = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => a - b);
