import { type Cell, columnOf, rowOf } from "../cells.js";
import { geometryOf } from "../geometry.js";
import type { Rules } from "../rules.js";

/** For each of `spots`, writes into `sums` the summed `chances` of those of `ships` that clash with it. All are by id. */
export type SumClashes = (
  ships: readonly number[],
  chances: Float64Array,
  spots: readonly number[],
  sums: Float64Array,
) => void;

interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/**
 * The quick way, for rules under which every ship is a rectangle, and so is its zone of cells and halo. Null for others.
 * A ship meets a zone if it starts before the zone's end and does not end before its start, across and down. So four
 * running sums, one for each corner of the ships, give the answer in four look-ups.
 */
export function boxClashes(rules: Rules): SumClashes | null {
  const { placements } = geometryOf(rules);
  const bodies = placements.map(({ cells }) => boxOf(rules, cells));
  const zones = placements.map(({ cells, halo }) => boxOf(rules, [...cells, ...halo]));
  if (bodies.includes(null) || zones.includes(null)) return null;

  // The four sums are interleaved, and have an empty first row and column.
  const row = 4 * (rules.width + 1);
  const at = (x: number, y: number, corner: number): number => (y + 1) * row + 4 * (x + 1) + corner;
  const cornersOf = (x0: number, y0: number, x1: number, y1: number): number[] => [
    at(x0, y0, 0),
    at(x1, y0, 1),
    at(x0, y1, 2),
    at(x1, y1, 3),
  ];
  const adds = Int32Array.from(bodies.flatMap((box) => cornersOf(box!.left, box!.top, box!.right, box!.bottom)));
  const reads = Int32Array.from(
    zones.flatMap((box) => cornersOf(box!.right, box!.bottom, box!.left - 1, box!.top - 1)),
  );
  const scratch = new Float64Array(row * (rules.height + 1));
  return (ships, chances, spots, sums) => {
    spread(scratch, adds, ships, chances);
    accumulate(scratch, row);
    gather(scratch, reads, spots, sums);
  };
}

function spread(load: Float64Array, adds: Int32Array, ships: readonly number[], chances: Float64Array): void {
  load.fill(0);
  for (let at = 0; at < ships.length; at++) {
    const first = 4 * ships[at]!;
    const chance = chances[ships[at]!]!;
    load[adds[first]!]! += chance;
    load[adds[first + 1]!]! += chance;
    load[adds[first + 2]!]! += chance;
    load[adds[first + 3]!]! += chance;
  }
}

function accumulate(load: Float64Array, row: number): void {
  for (let start = row; start < load.length; start += row) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = start + 4; at < start + row; at += 4) {
      a += load[at]!;
      b += load[at + 1]!;
      c += load[at + 2]!;
      d += load[at + 3]!;
      load[at] = a + load[at - row]!;
      load[at + 1] = b + load[at + 1 - row]!;
      load[at + 2] = c + load[at + 2 - row]!;
      load[at + 3] = d + load[at + 3 - row]!;
    }
  }
}

function gather(load: Float64Array, reads: Int32Array, spots: readonly number[], sums: Float64Array): void {
  for (let at = 0; at < spots.length; at++) {
    const first = 4 * spots[at]!;
    sums[spots[at]!] =
      load[reads[first]!]! - load[reads[first + 1]!]! - load[reads[first + 2]!]! + load[reads[first + 3]!]!;
  }
}

/** Null unless the cells fill their box. */
function boxOf(rules: Rules, cells: readonly Cell[]): Box | null {
  const [xs, ys] = [cells.map((cell) => columnOf(rules, cell)), cells.map((cell) => rowOf(rules, cell))];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const isFull = cells.length === (right - left + 1) * (bottom - top + 1);
  return isFull ? { left, top, right, bottom } : null;
}
