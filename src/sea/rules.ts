import { memoizedByValue } from "../core/memoized.js";
import { type BoardSize, type Cell, connectedGroups, namedCells, neighbours } from "./cells.js";
import { orientationsOf, piecesOf, type Shape, type ShipSpec, shapeKey, shapeOfSpec } from "./shapes.js";

export const TOUCHING = ["never", "corners", "anywhere"] as const satisfies Touching[];
export type Touching = "never" | "corners" | "anywhere";

/**
 * A rules file with its defaults filled in. It is plain data, and is stored and sent as it is. The optional rules are
 * left out at their default, so that older programs can read any game that they can play.
 */
export interface Rules extends BoardSize {
  readonly fleet: readonly ShipSpec[];
  /** Latin names of the cells that are not part of the board. */
  readonly blocked: readonly string[];
  readonly touching: Touching;
  /** Shots in a turn: a number, or one for each ship that the shooter has afloat, or for each cell of their largest. */
  readonly salvo: number | "ships" | "largest";
  readonly shootAgain: boolean;
  readonly tellSunkSize: boolean;
  /** If false, a shot that sinks is answered as a hit. The default is true. */
  readonly tellSunk?: boolean;
  /** Every hit and sinking tells that ship's size. The default is false. */
  readonly tellHitSize?: boolean;
  /** Each shot of a salvo has its own answer. The default is false. */
  readonly tellEachShot?: boolean;
}

export const DEFAULT_RULES = {
  blocked: [],
  touching: "never",
  salvo: 1,
  shootAgain: true,
  tellSunkSize: false,
} as const;

export const OPTIONAL_RULES = { tellSunk: true, tellHitSize: false, tellEachShot: false } as const;

export const RULE_NAMES = [
  "width",
  "height",
  "fleet",
  ...Object.keys({ ...DEFAULT_RULES, ...OPTIONAL_RULES }),
] as (keyof Rules)[];

export const tellsSunk = (rules: Rules): boolean => rules.tellSunk ?? OPTIONAL_RULES.tellSunk;

export const tellsSunkSize = (rules: Rules): boolean => tellsSunk(rules) && (rules.tellSunkSize || !!rules.tellHitSize);

/** Whether two sets of rules are written alike, but for defaults. */
export function sameRules(one: Rules, other: Rules): boolean {
  const textOf = (rules: Rules): string => JSON.stringify({ ...OPTIONAL_RULES, ...rules }, RULE_NAMES);
  return textOf(one) === textOf(other);
}

/** Remembers what `derive` gives for the rules in use. */
export const perRules: <T>(derive: (rules: Rules) => T) => (rules: Rules) => T = memoizedByValue;

/** All the ships of one shape. They are interchangeable. */
export interface ShipKind {
  readonly key: string;
  readonly size: number;
  readonly count: number;
  readonly orientations: readonly Shape[];
}

/** The fleet grouped by shape, largest first. */
export const kindsOf: (rules: Rules) => readonly ShipKind[] = perRules(({ fleet }) => {
  const kinds = new Map<string, ShipKind>();
  for (const shape of fleet.map(shapeOfSpec)) {
    const key = shapeKey(shape);
    const kind = kinds.get(key) ?? { key, size: shape.length, count: 0, orientations: orientationsOf(shape) };
    kinds.set(key, { ...kind, count: kind.count + 1 });
  }
  return [...kinds.values()].sort((a, b) => b.size - a.size);
});

/** The different sizes of the fleet's ships, largest first. */
export const shipSizes: (rules: Rules) => readonly number[] = perRules((rules) => [
  ...new Set(kindsOf(rules).map(({ size }) => size)),
]);

export const blockedCells: (rules: Rules) => ReadonlySet<Cell> = perRules(
  (rules) => new Set(namedCells(rules, rules.blocked)),
);

/** The number of cells that the whole fleet takes. */
export function fleetCells(rules: Rules): number {
  return kindsOf(rules).reduce((sum, { size, count }) => sum + size * count, 0);
}

/** The cells around a ship in which the touching rule allows no other ship. */
export function haloOf(rules: Rules, ship: readonly Cell[]): Cell[] {
  if (rules.touching === "anywhere") return [];
  const halo = new Set(ship.flatMap((cell) => neighbours(rules, cell, rules.touching === "never")));
  for (const cell of ship) halo.delete(cell);
  return [...halo];
}

/** Whether the cells of some ship are held together only by their corners. */
export const joinsAtCorners: (rules: Rules) => boolean = perRules((rules) =>
  kindsOf(rules).some(({ orientations }) => piecesOf(orientations[0]!, false) > 1),
);

/** Splits cells into groups that are joined as this fleet's ships are. */
export function shipGroups(rules: Rules, cells: Iterable<Cell>): Cell[][] {
  return connectedGroups(rules, cells, joinsAtCorners(rules));
}

/** Whether one of the `shipGroups` of a fleet may hold several ships, so that its cells alone do not tell them apart. */
export function shipsMayMerge(rules: Rules): boolean {
  return rules.touching === "anywhere" || (rules.touching === "corners" && joinsAtCorners(rules));
}

/** Whether a player's salvo shrinks as their ships go down. */
export function salvoVaries({ salvo }: Rules): boolean {
  return typeof salvo !== "number";
}

/** The shots in a turn of a player whose ships afloat have these sizes. */
export function salvoFor({ salvo }: Rules, afloat: readonly number[]): number {
  if (salvo === "largest") return Math.max(0, ...afloat);
  return salvo === "ships" ? afloat.length : salvo;
}

/** The size of each ship of the fleet, largest first. */
export function fleetSizes(rules: Rules): number[] {
  return kindsOf(rules).flatMap(({ size, count }) => new Array<number>(count).fill(size));
}

/** The shots in a turn of a player who has lost no ship. */
export function fullSalvo(rules: Rules): number {
  return salvoFor(rules, salvoVaries(rules) ? fleetSizes(rules) : []);
}
