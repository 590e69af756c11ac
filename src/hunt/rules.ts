export const SIDES = ["white", "black"] as const;
export type Side = (typeof SIDES)[number];

/** `y` grows in White's direction, and is drawn upwards. */
export type Coordinates = readonly [x: number, y: number];

/** A drawing hint: the lines between consecutive points of `through` bend round `centre`. */
export interface Arc {
  readonly centre: Coordinates;
  readonly through: readonly string[];
}

/** A checked game file with its defaults filled in. It is plain data, and a valid game file itself. */
export interface Rules {
  readonly points: Readonly<Record<string, Coordinates>>;
  readonly lines: readonly (readonly [string, string])[];
  readonly white: readonly string[];
  readonly black: string;
  readonly first: Side;
  /** Whether White may move to a smaller `y`. */
  readonly retreat: boolean;
  /** Black wins on any of these points. */
  readonly escape: readonly string[];
  /** Positions such as `5,6,7/9`, by name. */
  readonly named: Readonly<Record<string, string>>;
  /** Black wins a played game when a position occurs this many times. */
  readonly repetition: number | null;
  /** Black wins a played game after this many White moves in a row without an advance. */
  readonly stallLimit: number | null;
  /** Black wins a played game by making this many moves. */
  readonly moveLimit: number | null;
  readonly arcs: readonly Arc[];
}

export function otherSide(side: Side): Side {
  return side === "white" ? "black" : "white";
}

/** Derives something from a set of rules once, and keeps it for as long as the rules live. */
export function perRules<T>(derive: (rules: Rules) => T): (rules: Rules) => T {
  const cache = new WeakMap<Rules, T>();
  return (rules) => {
    if (!cache.has(rules)) cache.set(rules, derive(rules));
    return cache.get(rules)!;
  };
}
