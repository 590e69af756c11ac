import { sumOf } from "../../core/sum.js";
import { boardOf } from "../board.js";
import { canJump, perRules, type Rules } from "../rules.js";
import { countOrbits } from "./orbits.js";
import { symmetriesOf } from "./symmetries.js";
import { choose } from "./white-sets.js";

/** The positions with so many white pieces on the board and in hand. No move comes back to a layer that play has left. */
export interface LayerSize {
  readonly pieces: number;
  readonly hand: number;
}

/** White moves to the trap, at `row * points + black`. The type's largest number stands for never. */
export type Cells = Uint8Array | Uint16Array;

export interface Layer extends LayerSize {
  /** The rank of each row's white set, in rising order. */
  readonly ranks: Int32Array;
  readonly keepers: Int32Array;
  /** With White to move, and with Black. */
  readonly white: Cells;
  readonly black: Cells;
}

export const neverIn = (cells: Cells): number => 2 ** (8 * cells.BYTES_PER_ELEMENT) - 1;

/** Room at the start of a table for its checksum. */
export const HEADER_BYTES = 8;

/** The layers of a game that is not yet over, each after all that it can lead to. */
export const layerSizes = perRules((rules): LayerSize[] => {
  const { names, pieces: all, hand: fullHand, fewest } = boardOf(rules);
  const sizes: LayerSize[] = [];
  for (let hand = 0; hand <= fullHand; hand++) {
    const least = Math.max(0, fewest - hand, canJump(rules) ? 0 : all - hand);
    for (let pieces = least; pieces <= Math.min(all - hand, names.length - 1); pieces++) sizes.push({ pieces, hand });
  }
  return sizes;
});

const rowsOf = perRules((rules) => layerSizes(rules).map(({ pieces }) => countOrbits(symmetriesOf(rules), pieces)));

const layerBytes = (rows: number, points: number, width: number): number =>
  4 * Math.ceil((rows * (8 + 2 * points * width)) / 4);

/** The size of the whole table, with cells of `width` bytes. */
export function tableBytes(rules: Rules, width: number): number {
  const points = boardOf(rules).names.length;
  return HEADER_BYTES + sumOf(rowsOf(rules).map((rows) => layerBytes(rows, points, width)));
}

/** The most steps back that White can have, in all the rows of any one layer. */
export function mostSteps(rules: Rules): number {
  const { neighbours } = boardOf(rules);
  const degrees = neighbours.map(({ length }) => length);
  const [lines, degree] = [sumOf(degrees) / 2, Math.max(...degrees)];
  return layerSizes(rules).reduce(
    (most, { pieces, hand }, index) =>
      hand > 0 ? most : Math.max(most, rowsOf(rules)[index]! * Math.min(lines, pieces * degree)),
    0,
  );
}

/** An upper bound on all that solving allocates. */
export function solvingBytes(rules: Rules): number {
  const points = boardOf(rules).names.length;
  const sets = [...new Set(layerSizes(rules).map(({ pieces }) => pieces))].map((pieces) =>
    Number(choose(points, pieces)),
  );
  return tableBytes(rules, 1) + 4 * mostSteps(rules) + 4 * sumOf(sets) + sumOf(rowsOf(rules)) * (1.5 * points + 24);
}

/** The layers that lie in a table's bytes. They are views, so a table is saved and opened with no copying. */
export function layersIn(rules: Rules, { buffer, byteOffset }: Uint8Array, width: number): Layer[] {
  const points = boardOf(rules).names.length;
  const CellArray = width === 1 ? Uint8Array : Uint16Array;
  let offset = byteOffset + HEADER_BYTES;
  return layerSizes(rules).map((size, index) => {
    const [start, rows] = [offset, rowsOf(rules)[index]!];
    offset += layerBytes(rows, points, width);
    return {
      ...size,
      ranks: new Int32Array(buffer, start, rows),
      keepers: new Int32Array(buffer, start + 4 * rows, rows),
      white: new CellArray(buffer as ArrayBuffer, start + 8 * rows, rows * points),
      black: new CellArray(buffer as ArrayBuffer, start + rows * (8 + points * width), rows * points),
    };
  });
}
