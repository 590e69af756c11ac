import { type Argument, huntArgument } from "../../../hunt/argument.js";
import type { Game } from "../../../hunt/game.js";
import { computerMove, hintFor } from "../../../hunt/opponent/computer.js";
import type { Level } from "../../../hunt/opponent/opponent.js";
import { stubbornMove } from "../../../hunt/opponent/stubborn.js";
import type { Move, Position } from "../../../hunt/position.js";
import { type ReviewedMove, reviewMove, type ThrownWin, thrownWin } from "../../../hunt/review.js";
import type { Rules, Side } from "../../../hunt/rules.js";
import type { MoveValue, Solution, Value } from "../../../hunt/solver/solution.js";
import { solve } from "../../../hunt/solver/solve.js";
import { reportProgress } from "../../kit/worker/serve.js";

export interface Appraisal {
  readonly value: Value;
  /** The best for the mover first. */
  readonly moves: readonly MoveValue[];
}

/** Only the latest board is kept, since one table can take hundreds of megabytes. */
let latest: { readonly key: string; readonly solution: Solution } | null = null;

function solved(rules: Rules): Solution {
  const key = JSON.stringify(rules);
  if (latest?.key !== key) {
    latest = null;
    latest = { key, solution: solve(rules, { onProgress: reportProgress }) };
  }
  return latest.solution;
}

export const playWork = {
  solve: (rules: Rules): boolean => Boolean(solved(rules)),
  appraise(rules: Rules, position: Position): Appraisal {
    const solution = solved(rules);
    return { value: solution.value(position), moves: solution.moves(position) };
  },
  review(rules: Rules, steps: readonly (readonly [Position, Move])[]): ReviewedMove[] {
    const solution = solved(rules);
    return steps.map(([position, move]) => reviewMove(solution, position, move));
  },
  move: (game: Game, level: Level, seed: number): Move =>
    computerMove(game, { level, seed }, level === "perfect" ? solved(game.rules) : undefined),
  stubbornMove: (game: Game, seed: number): Move => stubbornMove(game, seed, solved(game.rules)),
  values: (rules: Rules, positions: readonly Position[]): Value[] => positions.map((each) => solved(rules).value(each)),
  argue: (rules: Rules, position: Position, moves?: readonly Move[]): Argument =>
    huntArgument(solved(rules), position, moves),
  thrownWin: ({ rules, positions, moves }: Game, side: Side): ThrownWin | null =>
    thrownWin(solved(rules), positions[0]!, moves, side),
  hint: (game: Game): Move => hintFor(game, solved(game.rules)),
};

export type HuntApi = typeof playWork;
