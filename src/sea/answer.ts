// What an answer tells. Every engine asks here what the rules announce, and no other module lists an answer's fields.
import * as z from "zod/mini";
import { KletkaError } from "../core/errors.js";
import { LIMITS } from "../core/limits.js";
import { checked, list, whole } from "../core/schema.js";
import { type Rules, salvoVaries, shipSizes, tellsSunk, tellsSunkSize } from "./rules.js";

export const OUTCOMES = ["miss", "hit", "sunk"] as const;
export type ShotOutcome = "miss" | "hit" | "sunk";

/** What is said of one shot. */
export interface ShotAnswer {
  readonly outcome: ShotOutcome;
  /** The size of the ship struck, where it is told. */
  readonly size?: number;
}

/** Totals that add up to the number of shots. A shot that finishes a ship counts as `sunk`, not as `hit`. */
export interface Answer {
  readonly miss: number;
  readonly hit: number;
  readonly sunk: number;
  /** The sizes of the ships sunk, largest first, where they are told. */
  readonly sizes?: readonly number[];
  /** For each `hit`, the size of the ship struck, largest first, where they are told. */
  readonly hitSizes?: readonly number[];
  /** Where each shot of a salvo has its own answer, those answers in the order of the shots. A lone shot needs none. */
  readonly each?: readonly ShotAnswer[];
}

const total = z._default(whole(0, LIMITS.salvoShots), 0);
const size = whole(1, LIMITS.shipCells);
const shotList = list(z.object({ outcome: z.literal(OUTCOMES), size: z.optional(size) }), 0, LIMITS.salvoShots);
const FIELDS = {
  miss: total,
  hit: total,
  sunk: total,
  sizes: z.optional(list(size, 0, LIMITS.fleetShips)),
  hitSizes: z.optional(list(size, 0, LIMITS.salvoShots)),
  each: z.optional(shotList),
} satisfies Record<keyof Answer, unknown>;
const FIELD_NAMES = Object.keys(FIELDS) as (keyof Answer)[];
const schema = z.object(FIELDS);

/** What these rules say of a shot at a ship of `size` cells, or at water if that is 0. */
export function announceShot(rules: Rules, size: number, sinks: boolean): ShotAnswer {
  if (size === 0) return { outcome: "miss" };
  if (sinks && tellsSunk(rules)) return tellsSunkSize(rules) ? { outcome: "sunk", size } : { outcome: "sunk" };
  return rules.tellHitSize ? { outcome: "hit", size } : { outcome: "hit" };
}

/** What these rules say of a salvo, given what they say of each of its shots. */
export function announce(rules: Rules, shots: readonly ShotAnswer[]): Answer {
  return rules.tellEachShot ? answerInOrder(shots) : answerInTotals(shots);
}

/** `announce`, for a caller's own list of what was said. */
export function announceHeard(rules: Rules, shots: readonly ShotAnswer[]): Answer {
  const heard = checked(shotList, shots);
  return announce(rules, rules.tellEachShot ? heard : withSizesAllOrNone(heard));
}

/** Everything that these rules can say of one shot: a miss, then hits, then sinkings, larger ships first. */
export function possibleShotAnswers(rules: Rules): ShotAnswer[] {
  const sizes = shipSizes(rules);
  const all = [
    announceShot(rules, 0, false),
    ...sizes.filter((size) => size > 1).map((size) => announceShot(rules, size, false)),
    ...sizes.map((size) => announceShot(rules, size, true)),
  ];
  return [...new Map(all.map((shot) => [shotKey(shot), shot])).values()];
}

export function possibleOutcomes(rules: Rules): readonly ShotOutcome[] {
  return tellsSunk(rules) ? OUTCOMES : ["miss", "hit"];
}

/** How these rules would give away what their answers hide, if they would. */
export function leakOf(rules: Rules): "sinkings" | "sizes" | "sunkSize" | null {
  if (!tellsSunk(rules) && salvoVaries(rules)) return "sinkings";
  if (rules.salvo === "largest" && !tellsSunkSize(rules)) return "sizes";
  return !tellsSunk(rules) && rules.tellSunkSize ? "sunkSize" : null;
}

/** Sizes are sorted, so that their order tells nothing. */
export function answerInTotals(shots: readonly ShotAnswer[]): Answer {
  const totals = { miss: 0, hit: 0, sunk: 0 };
  for (const { outcome } of shots) totals[outcome]++;
  if (shots.every(({ size }) => size === undefined)) return totals;
  const [sizes, hitSizes] = [sizesTold(shots, "sunk"), sizesTold(shots, "hit")];
  return { ...totals, ...(sizes && { sizes }), ...(hitSizes && { hitSizes }) };
}

/** An answer to each shot in turn, with the totals that follow from them. */
export function answerInOrder(shots: readonly ShotAnswer[]): Answer {
  const totals = answerInTotals(withSizesAllOrNone(shots));
  if (shots.length < 2) return totals;
  return { ...totals, each: shots.map(({ outcome, size }) => (size === undefined ? { outcome } : { outcome, size })) };
}

/** Totals give the sizes of all their hits, or sinkings, or of none. */
export function withSizesAllOrNone(shots: readonly ShotAnswer[]): ShotAnswer[] {
  const unsized = new Set(shots.filter(({ size }) => size === undefined).map(({ outcome }) => outcome));
  return shots.map((shot) => (unsized.has(shot.outcome) ? { outcome: shot.outcome } : shot));
}

/** One answer for each shot. They are in the order of the shots only if the answer has `each`. */
export function shotAnswers(answer: Answer): readonly ShotAnswer[] {
  if (answer.each) return answer.each;
  const told = { miss: undefined, hit: answer.hitSizes, sunk: answer.sizes };
  return OUTCOMES.flatMap((outcome) =>
    Array.from({ length: answer[outcome] }, (_, index) => {
      const size = told[outcome]?.[index];
      return size === undefined ? { outcome } : { outcome, size };
    }),
  );
}

/** What an answer says of a lone shot, or the best that it says of a salvo. */
export function outcomeOf({ hit, sunk }: Answer): ShotOutcome {
  return sunk > 0 ? "sunk" : hit > 0 ? "hit" : "miss";
}

/** The answer alone, as records and messages hold it. */
export function answerOf(turn: Answer): Answer {
  const answer: Partial<Record<keyof Answer, unknown>> = {};
  for (const name of FIELD_NAMES) if (turn[name] !== undefined) answer[name] = turn[name];
  return answer as Answer;
}

/** Reads an answer's fields from parsed JSON, and passes over any others. */
export function decodeAnswer(value: unknown): Answer {
  const { sizes, hitSizes, each, ...totals } = checked(schema, value);
  const answer = {
    ...totals,
    ...(sizes?.length && { sizes: largestFirst(sizes) }),
    ...(hitSizes?.length && { hitSizes: largestFirst(hitSizes) }),
  };
  if (!each?.length) return answer;
  // The totals follow from the shots, so they may be left out.
  if (totals.miss + totals.hit + totals.sunk > 0) checkTotalsFollow({ ...answer, each });
  return answerInOrder(each);
}

export const shotKey = ({ outcome, size }: ShotAnswer): string => `${outcome}${size ?? ""}`;

/** Equal for answers that tell the same. */
export function answerKey(answer: Answer): string {
  return shotAnswers(answer).map(shotKey).join();
}

export function sameAnswer(one: Answer, other: Answer): boolean {
  return one.miss === other.miss && answerKey(one) === answerKey(other);
}

/** Throws unless this could be said of so many shots. A size may always be left out: it was not noted. */
export function checkAnswer(rules: Rules, answer: Answer, shots: number): void {
  const { miss, hit, sunk, sizes, hitSizes, each } = answer;
  const counts = [miss, hit, sunk];
  if (counts.some((count) => !Number.isInteger(count) || count < 0) || miss + hit + sunk !== shots) {
    throw new KletkaError("totals-mismatch", { shots, total: miss + hit + sunk });
  }
  if (sizes || hitSizes || each) checked(schema, answer);
  if (sizes && sizes.length !== sunk) throw new KletkaError("sizes-mismatch", { sunk, found: sizes.length });
  if (each) checkTotalsFollow(answer);
  if (hitSizes?.length && !rules.tellHitSize)
    throw notTold("tellHitSize", shots > 1 && !each ? "salvo-american" : "hasbro-named");
  if (hitSizes && hitSizes.length !== hit) throw new KletkaError("hit-sizes-mismatch", { hit, found: hitSizes.length });
  for (const shot of shotAnswers(answer)) checkShotAnswer(rules, shot);
  if (each && shots > 1 && !rules.tellEachShot) throw notTold("tellEachShot", "salvo-each");
  if (!each && rules.tellEachShot && !isAlike(answer)) throw new KletkaError("each-shot-needed", { preset: "salvo-3" });
}

/** Whether every shot got the same answer, so that totals say as much as a list would. */
export function isAlike(answer: Answer): boolean {
  return new Set(shotAnswers(answer).map(shotKey)).size <= 1;
}

function checkTotalsFollow(answer: Answer): void {
  const fromShots = answerInOrder(answer.each!);
  const differs = (name: keyof Answer): boolean =>
    answer[name] !== undefined && `${answer[name]}` !== `${fromShots[name]}`;
  if (FIELD_NAMES.some((name) => name !== "each" && differs(name))) throw new KletkaError("totals-disagree");
}

export function checkShotAnswer(rules: Rules, { outcome, size }: ShotAnswer): void {
  if (outcome === "sunk" && !tellsSunk(rules)) throw notTold("tellSunk", "classic");
  if (outcome === "hit" && size !== undefined && !rules.tellHitSize) throw notTold("tellHitSize", "hasbro-named");
  if (size !== undefined && (outcome === "miss" || !shipSizes(rules).includes(size)))
    throw new KletkaError("no-such-size", { size });
}

const notTold = (rule: keyof Rules, preset: string): KletkaError =>
  new KletkaError("answer-not-told", { rule, preset });

/** How many shots of a salvo got the same answer. */
export interface Tally extends ShotAnswer {
  readonly count: number;
}

/** What an answer says of the shots that struck a ship. */
export function talliesOf(answer: Answer): Tally[] {
  // Every position is read anew for each move, and nearly all its answers are of these two sorts.
  if (answer.hit + answer.sunk === 0) return [];
  if (answer.hit + answer.sunk === 1 && !answer.each) {
    const [outcome, size] = [outcomeOf(answer), answer.sizes?.[0] ?? answer.hitSizes?.[0]];
    return [size === undefined ? { outcome, count: 1 } : { outcome, size, count: 1 }];
  }
  const tallies = new Map<string, Tally>();
  for (const shot of shotAnswers(answer).filter(({ outcome }) => outcome !== "miss")) {
    tallies.set(shotKey(shot), { ...shot, count: (tallies.get(shotKey(shot))?.count ?? 0) + 1 });
  }
  return [...tallies.values()];
}

/** The index of the tally in which a shot at a ship of `size` cells is counted, or -1 if there is none. */
export function tallyOfShot(rules: Rules, tallies: readonly Tally[], size: number, sinks: boolean): number {
  const { outcome } = announceShot(rules, size, sinks);
  return tallies.findIndex((tally) => tally.outcome === outcome && (tally.size ?? size) === size);
}

/** What one salvo did to one ship. */
export interface Damage {
  readonly size: number;
  readonly shots: number;
  readonly sinks: boolean;
}

/** What is left for the other ships once one has taken this damage. Null if it cannot have. */
export function talliesWithout(
  rules: Rules,
  tallies: readonly Tally[],
  { size, shots, sinks }: Damage,
): Tally[] | null {
  const left = [...tallies];
  for (let shot = 1; shot <= shots; shot++) {
    const index = tallyOfShot(rules, tallies, size, sinks && shot === shots);
    const tally = left[index];
    if (!tally?.count) return null;
    left[index] = { ...tally, count: tally.count - 1 };
  }
  return left;
}

const largestFirst = (sizes: readonly number[]): number[] => sizes.toSorted((a, b) => b - a);

function sizesTold(shots: readonly ShotAnswer[], of: ShotOutcome): number[] | undefined {
  const sizes = shots.flatMap(({ outcome, size }) => (outcome === of && size !== undefined ? size : []));
  return sizes.length > 0 ? largestFirst(sizes) : undefined;
}
