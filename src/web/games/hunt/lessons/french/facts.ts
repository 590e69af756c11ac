import { boardOf } from "../../../../../hunt/board.js";
import { canNeverTrap } from "../../../../../hunt/hopeless.js";
import { formatPosition } from "../../../../../hunt/notation/position.js";
import { legalMoves, type Move, type Position, positionAfter } from "../../../../../hunt/position.js";
import { countPositions } from "../../../../../hunt/solver/size.js";
import type { Solution } from "../../../../../hunt/solver/solution.js";

/** A position with its answer: the whole best line where White wins, or else Black's one saving move. */
export interface Puzzle {
  readonly position: Position;
  readonly line: readonly Move[];
}

/** What the lessons quote and set, taken from a solved board. */
export interface Facts {
  readonly positions: number;
  /** The plies to the trap in each position that White wins, by the position's text. */
  readonly wins: ReadonlyMap<string, number>;
  readonly traps: number;
  /** Each with White to move. */
  readonly zugzwangs: readonly Position[];
  /** White moves and wins, but could go wrong. */
  readonly attacks: readonly Puzzle[];
  /** Black has three moves or more, and all but one lose. */
  readonly escapes: readonly Puzzle[];
}

export function factsOf(solution: Solution): Facts {
  const { rules } = solution;
  const byDistance = solution.winsByDistance().map((_, plies) => [...solution.positionsAt(plies)]);
  const whiteToMove = byDistance.flat().filter(({ toMove }) => toMove === "white");
  const savingMoves = (position: Position): Move[] =>
    solution.moves(position).flatMap(({ move, winner }) => (winner === "black" ? [move] : []));

  // Black has a move that loses only where White's pieces stand as in one of White's wins.
  const sets = new Map(whiteToMove.map(({ white }) => [white.join(), white]));
  const escapes = [...sets.values()]
    .flatMap((white) =>
      boardOf(rules).names.flatMap((black): Position[] =>
        white.includes(black) ? [] : [{ white, black, toMove: "black" }],
      ),
    )
    .map((position) => ({ position, line: savingMoves(position) }))
    .filter(({ position, line }) => line.length === 1 && legalMoves(rules, position).length >= 3)
    .filter(({ position, line }) => !canNeverTrap(rules, positionAfter(position, line[0]!)));

  return {
    positions: Number(countPositions(rules)),
    wins: new Map(byDistance.flatMap((found, plies) => found.map((position) => [formatPosition(position), plies]))),
    traps: byDistance[0]!.length,
    zugzwangs: [...solution.zugzwangs()],
    attacks: whiteToMove
      .filter((position) => savingMoves(position).length > 0)
      .map((position) => ({ position, line: bestLine(solution, position) })),
    escapes,
  };
}

function bestLine(solution: Solution, position: Position): Move[] {
  const move = solution.moves(position)[0]?.move;
  return move ? [move, ...bestLine(solution, positionAfter(position, move))] : [];
}
