import type { Meter } from "../../core/budget.js";
import type { BoardSize, Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";

/** Part of the board, and the fewest shots that hit every ship which lies wholly inside it. */
export interface Region {
  readonly cells: readonly Cell[];
  readonly shots: number;
}

/** The need of a larger region is no easier to see than that of the whole board. */
const MOST_CELLS = 25;
/** So small a board may be its own only region. */
const SMALL_BOARD = 9;

/**
 * Regions to build a proof from, the simplest lot first: rectangles up to one area after another, and then with
 * clusters of three ships too. Each lot begins with the single ships.
 */
export function* candidateRegions(board: BoardSize, ships: Fleet, meter: Meter): Generator<Region[]> {
  const open = new Set(ships.flat());
  const found = new Map(ships.map((cells) => [cells.join(), { cells, shots: 1 }]));
  const startingAt = new Map<Cell, Fleet>([...open].map((cell) => [cell, ships.filter(([first]) => first === cell)]));
  const add = (area: readonly Cell[]): void => {
    meter.spend(300 * area.length);
    const inside = area
      .flatMap((cell) => startingAt.get(cell) ?? [])
      .filter((ship) => ship.every((cell) => area.includes(cell)));
    const cells = [...new Set(inside.flat())].sort((a, b) => a - b);
    if (found.has(cells.join())) return;
    let shots = 0;
    while (!canHitAll(inside, shots, meter)) shots++;
    if (shots > 1) found.set(cells.join(), { cells, shots });
  };

  const most = open.size <= SMALL_BOARD ? SMALL_BOARD : Math.min(MOST_CELLS, open.size / 2);
  for (let area = 4; area <= most; area++) {
    const before = found.size;
    for (const cells of rectangles(board, area)) add(cells);
    if (found.size > before) yield [...found.values()];
  }
  const meets = (one: readonly Cell[], other: readonly Cell[]): boolean => one.some((cell) => other.includes(cell));
  for (const [index, ship] of ships.entries()) {
    const near = ships.slice(index + 1).filter((other) => meets(ship, other));
    meter.spend(30 * (ships.length + near.length ** 2));
    for (const [at, second] of near.entries()) {
      for (const third of near.slice(at + 1)) {
        const sharesNone = meets(second, third) && !ship.some((cell) => second.includes(cell) && third.includes(cell));
        const cells = sharesNone ? [...new Set([...ship, ...second, ...third])] : [];
        if (sharesNone && cells.length <= most) add(cells);
      }
    }
  }
  yield [...found.values()];
}

function* rectangles({ width, height }: BoardSize, area: number): Generator<Cell[]> {
  for (let across = 1; across <= width; across++) {
    const down = area / across;
    if (!Number.isInteger(down)) continue;
    for (let top = 0; top + down <= height; top++) {
      for (let left = 0; left + across <= width; left++) {
        yield Array.from({ length: area }, (_, at) => (top + Math.floor(at / across)) * width + left + (at % across));
      }
    }
  }
}

function canHitAll(ships: Fleet, shots: number, meter: Meter): boolean {
  if (ships.length === 0 || shots === 0) return ships.length === 0;
  meter.spend(50 * ships.length);
  const missedBy = (cell: Cell): Fleet => ships.filter((ship) => !ship.includes(cell));
  return ships[0]!.some((cell) => canHitAll(missedBy(cell), shots - 1, meter));
}

/**
 * Picks disjoint `candidates` whose needs add up to the shots of the optimal `patterns`, or null if there are none.
 * Each such region holds exactly its need of every optimal pattern, so this is an exact cover of the cells that they use.
 */
export function matchingRegions(
  candidates: readonly Region[],
  patterns: readonly (readonly Cell[])[],
  meter: Meter,
): Region[] | null {
  meter.spend(10 * candidates.length * patterns.length);
  const shotSets = patterns.map((pattern) => new Set(pattern));
  const takesItsNeed = ({ cells, shots }: Region): boolean =>
    shotSets.every((pattern) => cells.filter((cell) => pattern.has(cell)).length === shots);
  const density = ({ cells, shots }: Region): number => shots / cells.length;

  const extend = (bare: readonly Cell[], open: readonly Region[], wanted: number): Region[] | null => {
    if (bare.length === 0) return [];
    const reach = open.flatMap(({ cells }) => cells);
    meter.spend(100 + 10 * (bare.length + reach.length));
    if (!open[0] || new Set(reach).size * density(open[0]) < wanted - 1e-9) return null;
    const ways = new Map(bare.map((cell) => [cell, 0]));
    for (const cell of reach) if (ways.has(cell)) ways.set(cell, ways.get(cell)! + 1);
    const tightest = bare.reduce((best, cell) => (ways.get(cell)! < ways.get(best)! ? cell : best));
    for (const region of open.filter(({ cells }) => cells.includes(tightest))) {
      const rest = extend(
        bare.filter((cell) => !region.cells.includes(cell)),
        open.filter((other) => !other.cells.some((cell) => region.cells.includes(cell))),
        wanted - region.shots,
      );
      if (rest) return [region, ...rest];
    }
    return null;
  };
  const used = [...new Set(patterns.flat())].sort((a, b) => a - b);
  const tight = candidates.filter(takesItsNeed).sort((a, b) => density(b) - density(a));
  return extend(used, tight, patterns[0]!.length);
}

/** The needs as a sum, such as `3×2 + 4×1`. */
export function sumOfNeeds(regions: readonly Region[]): string {
  const needs = [...new Set(regions.map(({ shots }) => shots))].sort((a, b) => b - a);
  const counts = needs.map((need) => regions.filter(({ shots }) => shots === need).length);
  return needs.map((need, index) => (counts[index] === 1 ? need : `${counts[index]}×${need}`)).join(" + ");
}
