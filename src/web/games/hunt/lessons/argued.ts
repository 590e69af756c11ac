import { sumOf } from "../../../../core/sum.js";
import { type Argument, countMoves, huntArgument, isComplete } from "../../../../hunt/argument.js";
import type { Move, Position } from "../../../../hunt/position.js";
import type { Solution } from "../../../../hunt/solver/solution.js";
import { byDifficulty, type Difficulty } from "../../../problems/course.js";

export interface ArguedPuzzle {
  readonly position: Position;
  /** Every first move that solves it. */
  readonly moves: readonly Move[];
  /** One argument, or one for each side to move. */
  readonly arguments: readonly Argument[];
}

/** A sheet with a difficulty leaves out the puzzles whose arguments are longer. */
export const MOST_ARGUED_MOVES = 50;

/** The puzzle of finding a best move. Its argument covers the best moves, or the others as well. */
export function movePuzzle(solution: Solution, position: Position, argued: "best" | "all"): ArguedPuzzle {
  const options = solution.moves(position);
  const moves = options.filter(({ plies }) => plies === options[0]!.plies).map(({ move }) => move);
  const arguedMoves = argued === "best" ? moves : options.map(({ move }) => move);
  return { position, moves, arguments: [huntArgument(solution, position, arguedMoves)] };
}

export const lengthOf = (puzzle: ArguedPuzzle): number =>
  puzzle.arguments.every(isComplete) ? sumOf(puzzle.arguments.map(countMoves)) : Number.POSITIVE_INFINITY;

const PUZZLES_A_SEED = 27;

/** Deals from the first puzzles that a seed gives, and finds no more of them than it has to. */
export function dealer<Kind>(
  puzzlesOf: (kind: Kind, seed: number) => Generator<ArguedPuzzle>,
): (kind: Kind, seed: number, index: number, difficulty?: Difficulty) => ArguedPuzzle {
  let kept: { name: string; coming: Generator<ArguedPuzzle>; puzzles: ArguedPuzzle[] } | undefined;
  return (kind, seed, index, difficulty) => {
    const name = `${kind} ${seed}`;
    if (kept?.name !== name) kept = { name, coming: puzzlesOf(kind, seed), puzzles: [] };
    const { coming, puzzles } = kept;
    while (puzzles.length < (difficulty ? PUZZLES_A_SEED : Math.min(index + 1, PUZZLES_A_SEED))) {
      const { done, value } = coming.next();
      if (done) break;
      puzzles.push(value);
    }
    return (difficulty ? byDifficulty(puzzles, lengthOf, difficulty) : puzzles)[index % puzzles.length]!;
  };
}
