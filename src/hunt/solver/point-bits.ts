import { type Board, distancesFrom } from "../board.js";

/** A set is read this many bits at a time, to find its neighbours. */
export const CHUNK_BITS = 12;

/**
 * Sets of points as two words of bits. If every line joins two colours, as on a chessboard's diagonals, each move changes the colour
 * under one piece. Black's colour is then known from the rest of the position, and a set needs bits for one colour only.
 * Otherwise all points have colour 0. An array of sets holds colour 0's words and then colour 1's.
 */
export interface PointBits {
  /** What a move adds to a piece's colour: 1 on a board of two colours, and 0 on any other. */
  readonly flip: number;
  readonly colourOf: Uint8Array;
  /** A point's bit within its colour. */
  readonly bitOf: Int32Array;
  readonly chunks: number;
  /** For each point, the set of it alone. */
  readonly single: Int32Array;
  readonly every: Int32Array;
  /** The points where Black has not yet escaped. */
  readonly inPlay: Int32Array;
  /** For each colour, each chunk of a set one move away, and each value of that chunk: the neighbours. */
  readonly near: Int32Array;
}

/** Null if there are more than 64 points of a colour. */
export function pointBitsOf({ neighbours, isEscape }: Board): PointBits | null {
  const colours = twoColoursOf(neighbours);
  const colourOf = colours ?? new Uint8Array(neighbours.length);
  const counts = [0, 0];
  const bitOf = Int32Array.from(colourOf, (colour) => counts[colour]!++);
  if (Math.max(...counts) > 64) return null;
  const chunks = Math.ceil(Math.max(...counts) / CHUNK_BITS);
  const single = new Int32Array(4 * neighbours.length);
  const every = new Int32Array(4);
  const inPlay = new Int32Array(4);
  const near = new Int32Array((4 * chunks) << CHUNK_BITS);
  for (const [point, others] of neighbours.entries()) {
    const half = bitOf[point]! >> 5;
    const word = 2 * colourOf[point]! + half;
    const bit = 1 << bitOf[point]!;
    single[4 * point + word] = bit;
    every[word]! |= bit;
    if (!isEscape[point]) inPlay[word]! |= bit;
    for (const other of others) {
      const chunk = colourOf[point]! * chunks + Math.floor(bitOf[other]! / CHUNK_BITS);
      for (let value = 0; value < 1 << CHUNK_BITS; value++) {
        if ((value >> (bitOf[other]! % CHUNK_BITS)) & 1) near[2 * ((chunk << CHUNK_BITS) + value) + half]! |= bit;
      }
    }
  }
  return { flip: colours ? 1 : 0, colourOf, bitOf, chunks, single, every, inPlay, near };
}

function twoColoursOf(neighbours: Board["neighbours"]): Uint8Array | null {
  const colours = new Uint8Array(neighbours.length);
  const reached = new Set<number>();
  for (const start of neighbours.keys()) {
    if (reached.has(start)) continue;
    for (const [point, distance] of distancesFrom(neighbours, [start]).entries()) {
      if (distance === Number.POSITIVE_INFINITY) continue;
      colours[point] = distance % 2;
      reached.add(point);
    }
  }
  return neighbours.every((others, point) => others.every((other) => colours[other] !== colours[point]))
    ? colours
    : null;
}
