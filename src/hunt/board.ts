import { type Coordinates, canJump, perRules } from "./rules.js";

/** One jump that the board's lines allow from some point. */
export interface Leap {
  readonly over: number;
  readonly to: number;
}

/** The rules compiled for searching. Points are numbered from White's far end, so an advance lowers the number. */
export interface Board {
  readonly names: readonly string[];
  readonly numbers: ReadonlyMap<string, number>;
  /** All that White starts with, on the board and in hand. */
  readonly pieces: number;
  readonly hand: number;
  readonly fewest: number;
  readonly height: readonly number[];
  readonly neighbours: readonly (readonly number[])[];
  /** Where a white piece may step from each point. */
  readonly whiteSteps: readonly (readonly number[])[];
  readonly isEscape: readonly boolean[];
  /** The jumps from each point. There are none unless the rules allow them. */
  readonly leaps: readonly (readonly Leap[])[];
  readonly chains: boolean;
  readonly mustJump: boolean;
}

/** Such as `7`, `A` or `c3`. The first collator is slow to make, and these need none. */
const PLAIN_NAME = /^([a-z]?)(\d{0,9})$/i;
let collator: Intl.Collator | undefined;

function collate(a: string, b: string): number {
  const [one, other] = [PLAIN_NAME.exec(a), PLAIN_NAME.exec(b)];
  if (!one || !other) {
    collator ??= new Intl.Collator("en", { numeric: true });
    return collator.compare(a, b);
  }
  const letter = ([, first]: string[]): number => first!.charCodeAt(0) || 0;
  const number = ([, , digits]: string[]): number => (digits ? Number(digits) : -1);
  // The bit 32 tells a small letter, which goes first where all else is equal.
  return (letter(one) & ~32) - (letter(other) & ~32) || number(one) - number(other) || letter(other) - letter(one);
}

/** The order in which points are listed: 2 before 10, and digits before letters. */
export function compareNames(a: string, b: string): number {
  return collate(a, b) || Number(a > b) - Number(a < b);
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
    pieces: rules.white.length + (rules.hand ?? 0),
    hand: rules.hand ?? 0,
    fewest: rules.fewest ?? 1,
    height,
    neighbours,
    whiteSteps: neighbours.map((others, from) => others.filter((to) => rules.retreat || height[to]! >= height[from]!)),
    isEscape: names.map((name) => escapes.has(name)),
    leaps: canJump(rules)
      ? leapsAlong(
          points.map(([, place]) => place),
          neighbours,
        )
      : names.map(() => []),
    chains: rules.jumps === "chain",
    mustJump: rules.mustJump ?? false,
  };
});

/** Two lines run straight on if they bend by no more than a degree. People round what they type. */
const STRAIGHT = Math.cos(Math.PI / 180);

function leapsAlong(places: readonly Coordinates[], neighbours: Board["neighbours"]): Leap[][] {
  const isStraight = ([ax, ay]: Coordinates, [bx, by]: Coordinates, [cx, cy]: Coordinates): boolean => {
    const along = (bx - ax) * (cx - bx) + (by - ay) * (cy - by);
    return along > 0 && along >= STRAIGHT * Math.hypot(bx - ax, by - ay) * Math.hypot(cx - bx, cy - by);
  };
  return neighbours.map((others, from) =>
    others.flatMap((over) =>
      neighbours[over]!.filter((to) => isStraight(places[from]!, places[over]!, places[to]!)).map((to) => ({
        over,
        to,
      })),
    ),
  );
}

/** The point that a jump between these two passes over, if the lines allow one. */
export function jumpedOver({ names, numbers, leaps }: Board, from: string, to: string): string | undefined {
  const leap = leaps[numbers.get(from)!]!.find((each) => names[each.to] === to);
  return leap && names[leap.over];
}

/** Whether every White move advances, so that no white set comes twice. */
export function alwaysAdvances({ whiteSteps, height }: Board): boolean {
  return whiteSteps.every((steps, from) => steps.every((to) => height[to]! > height[from]!));
}

/** Where `alwaysAdvances`: the most steps that a white piece can still make from each point. */
export function longestWalks({ whiteSteps }: Board): number[] {
  const walks: number[] = [];
  for (const steps of whiteSteps) walks.push(Math.max(0, ...steps.map((to) => walks[to]! + 1)));
  return walks;
}

/** Where a white piece on each point may have come from. */
export function whiteStepsBack({ neighbours, whiteSteps }: Board): number[][] {
  return neighbours.map((all, to) => all.filter((from) => whiteSteps[from]!.includes(to)));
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
