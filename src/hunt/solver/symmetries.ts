import { type Board, boardOf } from "../board.js";
import { perRules } from "../rules.js";

/** A set of symmetries must fit the bits of a word. */
export const MOST_SYMMETRIES = 32;
const MOST_TRIES = 200_000;

/**
 * The ways to renumber the points that keep the lines, White's steps, the jumps and the escape points, the identity first.
 * If there are too many, only those that hold some points still are given. These are closed under composition too.
 */
export const symmetriesOf = perRules((rules): readonly Int32Array[] => {
  const board = boardOf(rules);
  for (let still = 0; ; still = 2 * still || 1) {
    const found = search(board, still);
    if (found) return found;
  }
});

function search({ neighbours, whiteSteps, leaps, isEscape }: Board, still: number): Int32Array[] | null {
  const points = [...neighbours.keys()];
  const order = connectedOrder(neighbours);
  const kinds = points.map((point) =>
    String([neighbours[point]!.length, whiteSteps[point]!.length, leaps[point]!.length, isEscape[point]]),
  );
  const image = new Int32Array(points.length).fill(-1);
  const used = new Set<number>();
  const found: Int32Array[] = [];
  let tries = 0;

  const keepsStep = (from: number, to: number): boolean =>
    whiteSteps[from]!.includes(to) === whiteSteps[image[from]!]!.includes(image[to]!);
  const keepsLines = (point: number): boolean =>
    neighbours[point]!.every(
      (other) =>
        image[other]! < 0 ||
        (neighbours[image[point]!]!.includes(image[other]!) && keepsStep(point, other) && keepsStep(other, point)),
    );
  const keepsLeaps = (from: number): boolean =>
    leaps[from]!.every(({ over, to }) =>
      leaps[image[from]!]!.some((leap) => leap.over === image[over] && leap.to === image[to]),
    );

  /** False once the search is given up. */
  function place(index: number): boolean {
    const point = order[index];
    if (point === undefined) return !points.every(keepsLeaps) || found.push(image.slice()) <= MOST_SYMMETRIES;
    const anchor = neighbours[point]!.find((other) => image[other]! >= 0);
    const others = index < still ? [] : anchor === undefined ? points : neighbours[image[anchor]!]!;
    for (const candidate of new Set([point, ...others])) {
      if (++tries > MOST_TRIES) return false;
      if (used.has(candidate) || kinds[candidate] !== kinds[point]) continue;
      image[point] = candidate;
      used.add(candidate);
      if (keepsLines(point) && !place(index + 1)) return false;
      used.delete(candidate);
      image[point] = -1;
    }
    return true;
  }
  return place(0) ? found : null;
}

/** Each point follows one of its neighbours where it can, which leaves it few images to try. */
function connectedOrder(neighbours: Board["neighbours"]): number[] {
  const order = new Set<number>();
  for (const start of neighbours.keys()) {
    if (order.has(start)) continue;
    const reached = new Set([start]);
    for (const point of reached) for (const next of neighbours[point]!) reached.add(next);
    for (const point of reached) order.add(point);
  }
  return [...order];
}
