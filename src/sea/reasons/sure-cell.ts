import { sumOf } from "../../core/sum.js";
import type { Cell } from "../cells.js";
import { type Constraints, constraintsOf } from "../constraints.js";
import type { Fleet, Ship } from "../fleet.js";
import type { Placement } from "../geometry.js";
import { listLayouts } from "../odds/layouts.js";
import type { Position } from "../position.js";
import type { Rules } from "../rules.js";

/** A ship that must be somewhere: one of a size, the one on a hit cell, or one that a salvo's totals still call for. */
export type Sought =
  | { readonly type: "size"; readonly size: number }
  | { readonly type: "hit"; readonly cell: Cell }
  | { readonly type: "salvo"; readonly turn: number };

/** Every place that is left for one ship. With no places at all, the case that led here is impossible. */
export interface Cases {
  readonly sought: Sought;
  /** The places that cover the sure cell, and so need no more thought. */
  readonly covering: Fleet;
  /** The other places, each with what follows once the ship is there. */
  readonly others: readonly { readonly ship: Ship; readonly next: Cases }[];
}

/** More cases than this are no help on paper. */
const MOST_CASES = 16;
const MOST_CELLS_TRIED = 12;
const MOST_VISITS = 4000;

/** The length of an argument: how many cases it looks at, itself included. */
export const countCases = ({ others }: Cases): number => others.reduce((sum, { next }) => sum + countCases(next), 1);

/** The fewest cases found that show a ship on `cell`, or null if it takes too many, or the cell is not sure. */
export function sureCases(position: Position, cell: Cell): Cases | null {
  const constraints = constraintsOf(position);
  let visits = 0;

  function shortest(placed: readonly Placement[], open: readonly Placement[], most: number): Cases | null {
    if (most < 1 || ++visits > MOST_VISITS) return null;
    const choices = choicesIn(constraints, placed, open).map(({ sought, places }) => ({
      sought,
      covering: places.filter(({ cells }) => cells.includes(cell)).map(({ cells }) => cells),
      rest: places.filter(({ cells }) => !cells.includes(cell)),
    }));
    let best: Cases | null = null;
    for (const { sought, covering, rest } of choices.sort((a, b) => a.rest.length - b.rest.length)) {
      // Each of the other places takes one case at least.
      let spare: number = (best ? countCases(best) - 1 : most) - 1 - rest.length;
      const others: { ship: Ship; next: Cases }[] = [];
      for (const place of spare < 0 ? [] : rest) {
        const all = [...placed, place];
        const next: Cases | null = shortest(all, placesLeft(constraints, all, open), spare + 1);
        if (!next) break;
        spare -= countCases(next) - 1;
        others.push({ ship: place.cells, next });
      }
      if (spare >= 0 && others.length === rest.length) best = { sought, covering, others };
    }
    return best;
  }
  return shortest([], constraints.allowed, MOST_CASES);
}

/** Why a cell is sure: by cases, by a tiling, or else by a few whole layouts. With none, only a count shows it. */
export interface SureReason {
  /** The cell is one of the `tiledCorners`. */
  readonly isTiled?: true;
  readonly cell: Cell;
  readonly cases: Cases | null;
  readonly layouts: readonly Fleet[] | null;
}

/** Of any `cells`, the one that the fewest cases prove sure, if some do. */
export function provedSureCell(position: Position, cells: readonly Cell[]): SureReason | null {
  const explained = cells.slice(0, MOST_CELLS_TRIED).flatMap((cell) => {
    const cases = sureCases(position, cell);
    return cases ? { cell, cases, layouts: null } : [];
  });
  return explained.sort((a, b) => countCases(a.cases) - countCases(b.cases))[0] ?? null;
}

/** Of several sure `cells`, the one that is quickest to explain. */
export function easiestSureCell(position: Position, cells: readonly Cell[]): SureReason {
  const corner = cells.find((cell) => tiledCorners(position.rules).includes(cell));
  if (corner !== undefined) return { cell: corner, isTiled: true, cases: null, layouts: null };
  return (
    provedSureCell(position, cells) ?? { cell: cells[0]!, cases: null, layouts: listLayouts(position, MOST_CASES) }
  );
}

/** The area of a straight ship that has grown by half a cell on every side. */
export const grownArea = (length: number): number => 2 * (length + 1);

/** The board's corners, if the grown ships tile the board grown likewise. They cannot overlap, since they may not touch. */
export function tiledCorners({ width, height, fleet, touching }: Rules): Cell[] {
  const lengths = fleet.filter((ship) => typeof ship === "number");
  const fills = lengths.length === fleet.length && sumOf(lengths.map(grownArea)) === (width + 1) * (height + 1);
  return touching === "never" && fills ? [...new Set([0, width - 1, width * (height - 1), width * height - 1])] : [];
}

const struckBy = (ships: readonly Placement[], cells: readonly Cell[]): number =>
  cells.filter((cell) => ships.some((ship) => ship.cells.includes(cell))).length;

const isSpare = ({ remaining }: Constraints, placed: readonly Placement[], kind: number): boolean =>
  placed.filter((ship) => ship.kind === kind).length < remaining[kind]!;

/** Those of `open` that can join the `placed` ships, given that they could join all but the last. */
function placesLeft(constraints: Constraints, placed: readonly Placement[], open: readonly Placement[]): Placement[] {
  const last = placed.at(-1)!;
  const taken = new Set([...last.cells, ...last.halo]);
  return open.filter(
    (place) =>
      !place.cells.some((cell) => taken.has(cell)) &&
      isSpare(constraints, placed, place.kind) &&
      constraints.totals.every(({ cells, struck }) => struckBy([...placed, place], cells) <= struck),
  );
}

function choicesIn(
  constraints: Constraints,
  placed: readonly Placement[],
  open: readonly Placement[],
): { sought: Sought; places: Placement[] }[] {
  const { geometry, mustCover, totals } = constraints;
  const through = (cells: readonly Cell[]): Placement[] => open.filter((place) => struckBy([place], cells) > 0);
  const sizes = new Set(geometry.kinds.flatMap(({ size }, kind) => (isSpare(constraints, placed, kind) ? size : [])));
  return [
    ...mustCover
      .filter((cell) => struckBy(placed, [cell]) === 0)
      .map((cell) => ({ sought: { type: "hit", cell } as const, places: through([cell]) })),
    ...totals
      .filter(({ cells, struck }) => struckBy(placed, cells) < struck)
      .map(({ turn, cells }) => ({ sought: { type: "salvo", turn } as const, places: through(cells) })),
    ...[...sizes].map((size) => ({
      sought: { type: "size", size } as const,
      places: open.filter(({ cells }) => cells.length === size),
    })),
  ];
}
