import * as z from "zod/mini";
import { KletkaError } from "../../core/errors.js";
import { createRandom } from "../../core/random.js";
import { checked, fields, word } from "../../core/schema.js";
import { type Answer, answerOf, isAlike, outcomeOf, shotAnswers } from "../../sea/answer.js";
import { fireAlone } from "../../sea/arena/play.js";
import { allCells, cellNames, latinNames } from "../../sea/cells.js";
import { isDestroyed } from "../../sea/game.js";
import { readRulesParam } from "../../sea/notation/rules-param.js";
import { parseCells } from "../../sea/notation/shots.js";
import { hintFor } from "../../sea/players/computer.js";
import { placerFor, quickUniformFleet } from "../../sea/players/placers.js";
import { STYLES } from "../../sea/players/player.js";
import { emptyPosition, salvoSize, type Turn, unshotCells } from "../../sea/position.js";
import { blockedCells, perRules } from "../../sea/rules.js";
import { soloView } from "../../sea/view.js";
import { NAME_OR_FILE } from "../stream.js";
import type { Episode, Reply } from "./episode.js";

const RESET = fields({
  rules: z.nullish(NAME_OR_FILE),
  placer: z.optional(word(STYLES)),
  legal: z.optional(z.boolean()),
});

const SIGNS = { unshot: ".", miss: "o", hit: "x", sunk: "#", unsure: "?", blocked: "-" };

interface SeaReply extends Reply {
  /** `answer` is the last salvo's, as a bot is told it. */
  readonly observation: { readonly grid: readonly string[]; readonly answer: Answer | null };
  /** How many cells the next step must have. */
  readonly count: number;
  /** Only after a reset: every cell's name, in reading order. */
  readonly cells?: readonly string[];
}

/** What the answer alone tells of each of its cells. */
function signsOf(turn: Turn): string[] {
  if (turn.cells.length === 1) return [SIGNS[outcomeOf(turn)]];
  if (turn.each || isAlike(turn)) return shotAnswers(turn).map(({ outcome }) => SIGNS[outcome]);
  return turn.cells.map(() => SIGNS.unsure);
}

const namesOf = perRules((rules) => {
  const cells = latinNames(rules, allCells(rules));
  return { cells, numbers: new Map(cells.map((name, cell) => [name, cell])) };
});

/** Sinking one hidden fleet. The fleet is used only to answer shots, and to say when it is gone. */
export function seaEpisode(request: object, seed: number, withExpert: boolean): Episode {
  const { rules: given, placer = "uniform", legal: listsLegal = true } = checked(RESET, request);
  const rules = readRulesParam(given ?? "classic");
  const fleet = (placer === "uniform" ? quickUniformFleet : placerFor(placer))(rules, createRandom(seed, "gym"));
  const { width, height } = rules;
  const { cells, numbers } = namesOf(rules);
  const grid = new Array<string>(height).fill(SIGNS.unshot.repeat(width));
  let position = emptyPosition(rules);
  let done = false;

  const mark = (cell: number, sign: string): void => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    grid[row] = grid[row]!.slice(0, column) + sign + grid[row]!.slice(column + 1);
  };
  const reply = (turn?: Turn): SeaReply => ({
    observation: { grid: [...grid], answer: turn ? answerOf(turn) : null },
    legal: listsLegal ? (done ? [] : unshotCells(position).map((cell) => cells[cell]!)) : undefined,
    count: done ? 0 : salvoSize(position),
    reward: turn ? -turn.cells.length : 0,
    done,
    expert: withExpert ? (done ? null : cellNames(rules, hintFor(soloView(position)))) : undefined,
  });

  for (const cell of blockedCells(rules)) mark(cell, SIGNS.blocked);
  const opening: SeaReply = { ...reply(), cells };
  return {
    opening,
    step(move): SeaReply {
      if (done) throw new KletkaError("game-over");
      position = fireAlone(position, fleet, numbers.has(move) ? [numbers.get(move)!] : parseCells(rules, move));
      const turn = position.turns.at(-1)!;
      const signs = signsOf(turn);
      for (const [index, cell] of turn.cells.entries()) mark(cell, signs[index]!);
      done = turn.miss < turn.cells.length && isDestroyed(fleet, position);
      return reply(turn);
    },
  };
}
