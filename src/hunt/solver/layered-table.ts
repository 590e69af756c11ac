import type { OnProgress } from "../../core/progress.js";
import { sumOf } from "../../core/sum.js";
import { boardOf, compareNames } from "../board.js";
import { boardEnding, legalMoves, type Position, positionAfter } from "../position.js";
import type { Rules, Side } from "../rules.js";
import { NEVER, SETS_A_REPORT } from "./distances.js";
import { type Layer, neverIn } from "./layers.js";
import { symmetriesOf } from "./symmetries.js";
import type { Table } from "./table.js";
import { WhiteSets } from "./white-sets.js";

/** The table of a game with jumps or drops. It lists the positions in which Black is on the board. */
export function layeredTable(rules: Rules, given: readonly Layer[]): Table {
  const { names, numbers } = boardOf(rules);
  const symmetries = symmetriesOf(rules);
  const points = names.length;
  const layers = given.map((layer) => ({
    ...layer,
    sets: new WhiteSets(points, layer.pieces),
    never: neverIn(layer.white),
  }));
  const bySize = new Map(layers.map((layer) => [`${layer.pieces} ${layer.hand}`, layer]));
  const allRows = sumOf(layers.map(({ ranks }) => ranks.length));
  const taken = new Uint8Array(points);
  type Solved = (typeof layers)[number];

  function pliesIn(layer: Solved, cell: number, toMove: Side): number {
    const moves = layer[toMove][cell]!;
    return moves === layer.never ? NEVER : 2 * moves - Number(toMove === "white");
  }

  function plies(position: Position): number {
    const { white, black, toMove, hand = 0 } = position;
    if (black === null) return pliesBeforeDrop(position);
    const layer = bySize.get(`${white.length} ${hand}`);
    if (!layer) return NEVER;
    taken.fill(0);
    for (const name of white) taken[numbers.get(name)!] = 1;
    const ranks = symmetries.map((symmetry) => layer.sets.rankBefore(symmetry, taken));
    const least = Math.min(...ranks);
    const point = symmetries[ranks.indexOf(least)]!.indexOf(numbers.get(black)!);
    return pliesIn(layer, indexIn(layer.ranks, least) * points + point, toMove);
  }

  /** Black drops with its first move, so this looks at most two plies ahead. */
  function pliesBeforeDrop(position: Position): number {
    const next = legalMoves(rules, position).map((move) => plies(positionAfter(position, move)));
    if (next.length === 0) return boardEnding(rules, position) === "trapped" ? 0 : NEVER;
    return 1 + (position.toMove === "white" ? Math.min(...next) : Math.max(...next));
  }

  function* rows(onProgress?: OnProgress): Generator<readonly [Solved, number]> {
    let done = 0;
    for (const layer of layers) {
      for (let row = 0; row < layer.ranks.length; row++) {
        if (done++ % SETS_A_REPORT === 0) onProgress?.(done - 1, allRows);
        yield [layer, row];
      }
    }
  }

  function* matching(
    toMove: Side,
    fits: (layer: Solved, cell: number) => boolean,
    onProgress?: OnProgress,
  ): Generator<Position> {
    for (const [layer, row] of rows(onProgress)) {
      const found: number[] = [];
      for (let point = 0; point < points; point++) if (fits(layer, row * points + point)) found.push(point);
      if (found.length === 0) continue;
      const set = layer.sets.first();
      layer.sets.unrank(layer.ranks[row]!, set);
      const images = new Map(symmetries.map((image) => [String(set.map((point) => image[point]!).sort()), image]));
      for (const image of images.values()) {
        const white = Array.from(set, (point) => names[image[point]!]!).sort(compareNames);
        const hand = layer.hand > 0 && { hand: layer.hand };
        for (const point of found)
          if (!set.includes(point)) yield { white, black: names[image[point]!]!, toMove, ...hand };
      }
    }
  }

  return {
    plies,
    winsByDistance(onProgress) {
      const counts = new Float64Array(2 * (layers[0]?.never ?? 0) + 2);
      for (const [{ white, black, keepers, never }, row] of rows(onProgress)) {
        const images = symmetries.length / countBits(keepers[row]!);
        for (let cell = row * points; cell < (row + 1) * points; cell++) {
          if (white[cell] !== never) counts[2 * white[cell]! - 1]! += images;
          if (black[cell] !== never) counts[2 * black[cell]!]! += images;
        }
      }
      return [...counts.subarray(0, counts.findLastIndex((count) => count > 0) + 1)];
    },
    positions: (toMove, fits, onProgress) =>
      matching(toMove, (layer, cell) => fits(pliesIn(layer, cell, toMove)), onProgress),
    *zugzwangs(onProgress) {
      const isMutual = ({ white, black, never }: Solved, cell: number): boolean =>
        white[cell] === never && black[cell] !== never && black[cell] !== 0;
      for (const position of matching("white", isMutual, onProgress))
        if (legalMoves(rules, position).length > 0) yield position;
    },
  };
}

function indexIn(sorted: Int32Array, value: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

const countBits = (bits: number): number => (bits === 0 ? 0 : 1 + countBits(bits & (bits - 1)));
