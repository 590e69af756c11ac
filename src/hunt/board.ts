import { perRules } from "./rules.js";

/** The rules compiled for searching. Points are numbered from White's far end, so an advance lowers the number. */
export interface Board {
  readonly names: readonly string[];
  readonly numbers: ReadonlyMap<string, number>;
  readonly pieces: number;
  readonly height: readonly number[];
  readonly neighbours: readonly (readonly number[])[];
  /** Where a white piece may step from each point. */
  readonly whiteSteps: readonly (readonly number[])[];
  readonly isEscape: readonly boolean[];
}

const collator = new Intl.Collator("en", { numeric: true });

/** The order in which points are listed: 2 before 10, and digits before letters. */
export function compareNames(a: string, b: string): number {
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}

export const boardOf = perRules((rules): Board => {
  const points = Object.entries(rules.points).sort(([, a], [, b]) => b[1] - a[1] || a[0] - b[0]);
  const names = points.map(([name]) => name);
  const numbers = new Map(names.map((name, number) => [name, number]));
  const height = points.map(([, [, y]]) => y);
  const joined = names.map(() => new Set<string>());
  for (const [a, b] of rules.lines) {
    joined[numbers.get(a)!]!.add(b);
    joined[numbers.get(b)!]!.add(a);
  }
  const neighbours = joined.map((others) => [...others].sort(compareNames).map((name) => numbers.get(name)!));
  const escapes = new Set(rules.escape);
  return {
    names,
    numbers,
    pieces: rules.white.length,
    height,
    neighbours,
    whiteSteps: neighbours.map((others, from) => others.filter((to) => rules.retreat || height[to]! >= height[from]!)),
    isEscape: names.map((name) => escapes.has(name)),
  };
});

/** Whether every White move advances, so that no white set comes twice. */
export function alwaysAdvances({ whiteSteps, height }: Board): boolean {
  return whiteSteps.every((steps, from) => steps.every((to) => height[to]! > height[from]!));
}

/** The fewest steps from any of `starts` to each point, or Infinity where there is no way. */
export function distancesFrom(steps: readonly (readonly number[])[], starts: readonly number[]): number[] {
  const distances = steps.map(() => Number.POSITIVE_INFINITY);
  const reached = new Set(starts);
  for (const point of starts) distances[point] = 0;
  for (const point of reached) {
    for (const next of steps[point]!) {
      if (!reached.has(next)) distances[next] = distances[point]! + 1;
      reached.add(next);
    }
  }
  return distances;
}
