import { type Argument, huntArgument } from "../../../hunt/argument.js";
import type { Game } from "../../../hunt/game.js";
import { type Moment, momentsAlong, momentsIn } from "../../../hunt/moment.js";
import type { MoveTree } from "../../../hunt/notation/tree.js";
import { computerMove, hintFor } from "../../../hunt/opponent/computer.js";
import type { Level } from "../../../hunt/opponent/levels.js";
import { type SearchedMove, searchMove } from "../../../hunt/opponent/search.js";
import { stubbornMove } from "../../../hunt/opponent/stubborn.js";
import type { Move, Position } from "../../../hunt/position.js";
import {
  type ResignedWin,
  type ReviewedMove,
  resignedWin,
  reviewMove,
  type ThrownWin,
  thrownWin,
  verdictOf,
} from "../../../hunt/review.js";
import type { Rules, Side } from "../../../hunt/rules.js";
import type { MoveValue } from "../../../hunt/solver/solution.js";
import type { Value } from "../../../hunt/solver/verdict.js";
import { type Goal, movesToGoal, replyToGoal } from "./goals.js";
import { isSolved, solved } from "./tables.js";

export interface Appraisal {
  readonly value: Value;
  /** The best for the mover first. */
  readonly moves: readonly MoveValue[];
}

export type Choice = ReviewedMove & { readonly ply: number };

export const playWork = {
  solve: (rules: Rules): boolean => Boolean(solved(rules)),
  isSolved,
  search: (game: Game): SearchedMove => searchMove(game),
  appraise(rules: Rules, at: Position | Moment): Appraisal {
    const solution = solved(rules);
    return { value: solution.value(at), moves: solution.moves(at) };
  },
  /** The reviews of the moves that lead to these nodes. */
  review(rules: Rules, tree: MoveTree, indexes: readonly number[]): ReviewedMove[] {
    const solution = solved(rules);
    const moments = momentsIn(rules, tree);
    return indexes.map((index) => reviewMove(solution, moments[tree.nodes[index]!.parent!]!, tree.nodes[index]!.move!));
  },
  /** A side's moves, less those where every move was as good as any other. */
  choicesOf({ rules, positions, moves }: Game, side: Side): Choice[] {
    const solution = solved(rules);
    const moments = momentsAlong(rules, positions[0]!, moves);
    return moves.flatMap((move, ply) => {
      const options = positions[ply]!.toMove === side ? solution.moves(moments[ply]!) : [];
      const matters = options.some((option) => verdictOf(option, options[0]!) !== "best");
      return matters ? { ...reviewMove(solution, moments[ply]!, move), ply } : [];
    });
  },
  move: (game: Game, level: Level, seed: number): Move =>
    computerMove(game, { level, seed }, level === "perfect" ? solved(game.rules) : undefined),
  stubbornMove: (game: Game, seed: number, goal?: Goal): Move =>
    goal === "rank" ? replyToGoal(solved(game.rules), game, goal) : stubbornMove(game, seed, solved(game.rules)),
  values: (rules: Rules, positions: readonly Position[]): Value[] => positions.map((each) => solved(rules).value(each)),
  /** The value at the start of a game, and after each of its moves. */
  valuesAlong: ({ rules, positions, moves }: Game): Value[] =>
    momentsAlong(rules, positions[0]!, moves).map((moment) => solved(rules).value(moment)),
  argue: (rules: Rules, at: Position | Moment, moves?: readonly Move[]): Argument =>
    huntArgument(solved(rules), at, moves),
  thrownWin: ({ rules, positions, moves }: Game, side: Side): ThrownWin | null =>
    thrownWin(solved(rules), positions[0]!, moves, side),
  resignedWin: (game: Game): ResignedWin | null => resignedWin(solved(game.rules), game),
  movesToGoal: (rules: Rules, position: Position, goal: Goal): Move[] => movesToGoal(solved(rules), position, goal),
  hint: (game: Game): Move => hintFor(game, solved(game.rules)),
};

export type HuntApi = typeof playWork;
