import { createRandom } from "../../../../../core/random.js";
import { huntArgument } from "../../../../../hunt/argument.js";
import { mirrorOf } from "../../../../../hunt/mirror.js";
import { formatPlacement } from "../../../../../hunt/notation/position.js";
import type { Position } from "../../../../../hunt/position.js";
import type { Solution } from "../../../../../hunt/solver/solution.js";
import { byDifficulty, type Difficulty } from "../../../../problems/course.js";
import { type ArguedPuzzle, lengthOf, MOST_ARGUED_MOVES, movePuzzle } from "../argued.js";
import type { Facts } from "./facts.js";

export type PuzzleKind = "trap" | "escape" | "who";

type Dealer = (kind: PuzzleKind, seed: number, index: number, difficulty?: Difficulty) => ArguedPuzzle;

/** Longer wins are too much to work out on paper. */
const MOST_PLIES = 9;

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
