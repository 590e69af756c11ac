import { sumOf } from "../../core/sum.js";

/** A mean over independent games. */
export interface Mean {
  readonly games: number;
  readonly mean: number;
  /** Null for a single game, which says nothing of the spread. */
  readonly standardError: number | null;
}

export interface Summary extends Mean {
  readonly median: number;
  readonly min: number;
  readonly max: number;
  /** `[value, games]` for each value that occurred, ascending. */
  readonly histogram: readonly (readonly [number, number])[];
}

/** A share of games, such as a win rate. */
export interface Rate extends Mean {
  /** Wilson's 95% interval. Unlike the standard error, it does not shrink to nothing when every game goes one way. */
  readonly interval: readonly [low: number, high: number];
}

/** The normal quantile for 95%. */
const Z = 1.96;

/** Ties counted as half, and averages over equal matches, vary less than plain wins do, so there it errs on the wide side. */
export function asRate(share: Mean): Rate {
  const { games, mean } = share;
  const middle = (games * mean + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z * Math.sqrt(games * mean * (1 - mean) + Z ** 2 / 4)) / (games + Z ** 2);
  return { ...share, interval: [mean === 0 ? 0 : middle - reach, mean === 1 ? 1 : middle + reach] };
}

export function meanOf(values: readonly number[]): Mean {
  const games = values.length;
  const mean = sumOf(values) / games;
  const squares = sumOf(values.map((value) => (value - mean) ** 2));
  return { games, mean, standardError: games > 1 ? Math.sqrt(squares / (games - 1) / games) : null };
}

export function summaryOf(values: readonly number[]): Summary {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const counts = new Map<number, number>();
  for (const value of sorted) counts.set(value, (counts.get(value) ?? 0) + 1);
  return {
    ...meanOf(values),
    median: (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2,
    min: sorted[0]!,
    max: sorted.at(-1)!,
    histogram: [...counts],
  };
}

/** The plain average of independent means. Gaps between them are no part of its error. */
export function averageOf(means: readonly Mean[]): Mean {
  return {
    games: sumOf(means.map(({ games }) => games)),
    mean: sumOf(means.map(({ mean }) => mean)) / means.length,
    standardError: combinedError(means, means.length),
  };
}

/** The gap between two independent means. */
export function differenceOf(first: Mean, second: Mean): Mean {
  return {
    games: first.games + second.games,
    mean: first.mean - second.mean,
    standardError: combinedError([first, second], 1),
  };
}

function combinedError(means: readonly Mean[], divisor: number): number | null {
  const errors = means.flatMap(({ standardError }) => standardError ?? []);
  return errors.length === means.length ? Math.hypot(...errors) / divisor : null;
}
