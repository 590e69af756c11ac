import { createRandom } from "../../../../../core/random.js";
import { sumOf } from "../../../../../core/sum.js";
import { type Argument, countMoves, huntArgument, isComplete } from "../../../../../hunt/argument.js";
import { mirrorOf } from "../../../../../hunt/mirror.js";
import { formatPlacement } from "../../../../../hunt/notation/position.js";
import type { Move, Position } from "../../../../../hunt/position.js";
import type { Solution } from "../../../../../hunt/solver/solution.js";
import { byDifficulty, type Difficulty } from "../../../../problems/course.js";
import type { Facts } from "./facts.js";

export type PuzzleKind = "trap" | "escape" | "who";

export interface ArguedPuzzle {
  readonly position: Position;
  /** Every first move that solves it. */
  readonly moves: readonly Move[];
  /** One argument, or one for each side to move. */
  readonly arguments: readonly Argument[];
}

type Dealer = (kind: PuzzleKind, seed: number, index: number, difficulty?: Difficulty) => ArguedPuzzle;

/** Longer wins are too much to work out on paper. */
const MOST_PLIES = 9;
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

/** A kind deals its puzzles in an order that the seed gives. No sheet has both a position and its mirror image. */
export function dealer(solution: Solution, { attacks, escapes, zugzwangs }: Facts): Dealer {
  const blackFirst = (position: Position): Position => ({ ...position, toMove: "black" });
  const winsWithin = (plies: number): Position[] =>
    attacks.filter(({ line }) => line.length > 1 && line.length <= plies).map(({ position }) => position);
  const pools: Record<PuzzleKind, Position[]> = {
    trap: winsWithin(MOST_PLIES),
    escape: escapes.map(({ position }) => position),
    who: [...zugzwangs.filter((each) => solution.value(blackFirst(each)).plies! <= MOST_PLIES + 3), ...winsWithin(5)],
  };

  function argued(kind: PuzzleKind, position: Position): ArguedPuzzle {
    if (kind === "who") {
      return {
        position,
        moves: [],
        arguments: [position, blackFirst(position)].map((each) => huntArgument(solution, each)),
      };
    }
    return movePuzzle(solution, position, kind === "trap" ? "best" : "all");
  }
  const shapeOf = (position: Position): string =>
    [position, mirrorOf(solution.rules)!.position(position)].map(formatPlacement).sort()[0]!;

  let kept: { name: string; puzzles: ArguedPuzzle[] } | undefined;
  return (kind, seed, index, difficulty) => {
    const shuffled = createRandom(seed, kind).shuffled(pools[kind]);
    const pool = [...new Map(shuffled.map((each) => [shapeOf(each), each])).values()];
    if (!difficulty) return argued(kind, pool[index % pool.length]!);
    const name = `${kind} ${seed}`;
    if (kept?.name !== name) {
      const puzzles = pool.map((position) => argued(kind, position));
      kept = { name, puzzles: puzzles.filter((puzzle) => lengthOf(puzzle) <= MOST_ARGUED_MOVES) };
    }
    return byDifficulty(kept.puzzles, lengthOf, difficulty)[index % kept.puzzles.length]!;
  };
}
