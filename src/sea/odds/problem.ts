import { KletkaError } from "../../core/errors.js";
import { type Constraints, sinkingTurn } from "../constraints.js";
import { type Fleet, sortedFleet } from "../fleet.js";
import type { Geometry, Placement } from "../geometry.js";
import { addMember } from "./bits.js";

const NONE = -1;

/**
 * Constraints packed for enumeration and sampling. Each allowed placement has a slot, and each kind starts a new word
 * of slots. Everything to be met is a quota: a sum over the chosen slots that must come out exactly.
 */
export interface Problem {
  readonly constraints: Constraints;
  /** The length of a set of slots. */
  readonly words: number;
  /** Kind k has the words from `kindStart[k]` up to `kindStart[k + 1]`. */
  readonly kindStart: Int32Array;
  /** By slot. The slots that pad a kind's last word are empty. */
  readonly placements: readonly (Placement | undefined)[];
  readonly allSlots: Int32Array;
  /** By slot, scaled so that each kind's largest is 1. Null without weights. */
  readonly weights: Float64Array | null;
  readonly quotas: Int32Array;
  /** Slot s adds `termAmount[t]` to the quota `termQuota[t]`, for t from `termStart[s]` up to `termStart[s + 1]`. */
  readonly termStart: Int32Array;
  readonly termQuota: Int32Array;
  readonly termAmount: Int32Array;
}

export function checkWeights({ placements }: Geometry, weights: ArrayLike<number>): void {
  const isWeight = ({ id }: Placement): boolean => weights[id]! >= 0 && Number.isFinite(weights[id]);
  if (weights.length !== placements.length || !placements.every(isWeight)) {
    throw new KletkaError("bad-weights", { count: placements.length });
  }
}

export function problemOf(constraints: Constraints, weights?: ArrayLike<number>): Problem {
  const byKind = constraints.remaining.map((): Placement[] => []);
  for (const ship of constraints.allowed) {
    if (!weights || weights[ship.id]! > 0) byKind[ship.kind]!.push(ship);
  }
  const kindStart = new Int32Array(byKind.length + 1);
  for (const [kind, { length }] of byKind.entries()) kindStart[kind + 1] = kindStart[kind]! + Math.ceil(length / 32);
  const words = kindStart[byKind.length]!;
  const placements = new Array<Placement | undefined>(words * 32).fill(undefined);
  const allSlots = new Int32Array(words);
  const scaled = weights ? new Float64Array(words * 32) : null;
  for (const [kind, ships] of byKind.entries()) {
    const largest = weights ? ships.reduce((most, { id }) => Math.max(most, weights[id]!), 0) : 1;
    let slot = kindStart[kind]! * 32;
    for (const ship of ships) {
      placements[slot] = ship;
      if (scaled) scaled[slot] = weights![ship.id]! / largest;
      addMember(allSlots, 0, slot++);
    }
  }
  return { constraints, words, kindStart, placements, allSlots, weights: scaled, ...quotasOf(constraints, placements) };
}

/** A quota of 1 for each cell to cover; and for each salvo, one for its hits and one for its sinkings of each told size. */
function quotasOf(
  { geometry, mustCover, totals, shotIn }: Constraints,
  placements: Problem["placements"],
): Pick<Problem, "quotas" | "termStart" | "termQuota" | "termAmount"> {
  const quotas: number[] = [];
  const addQuota = (amount: number): number => quotas.push(amount) - 1;
  const quotaOfCell = new Int32Array(geometry.cellCount).fill(NONE);
  for (const cell of mustCover) quotaOfCell[cell] = addQuota(1);
  const salvos = new Map<number, { hits: number; sinkings: number[] }>();
  for (const { turn, cells, struck, sunk, sizes } of totals) {
    // A salvo with no miss has only cells to cover, which fix its hits already.
    const open = cells.filter((cell) => quotaOfCell[cell] === NONE);
    const hits = open.length > 0 ? addQuota(struck - sunk) : NONE;
    for (const cell of open) quotaOfCell[cell] = hits;
    const untold = addQuota(sizes ? 0 : sunk);
    const told = new Map([...new Set(sizes)].map((size) => [size, addQuota(sizes!.filter((n) => n === size).length)]));
    salvos.set(turn, { hits, sinkings: geometry.kinds.map(({ size }) => told.get(size) ?? untold) });
  }

  const termStart = new Int32Array(placements.length + 1);
  const termQuota: number[] = [];
  const termAmount: number[] = [];
  for (const [slot, ship] of placements.entries()) {
    const served = ship ? ship.cells.map((cell) => quotaOfCell[cell]!) : [];
    const salvo = ship && salvos.get(sinkingTurn(shotIn, ship));
    if (salvo) {
      // The shot that finishes a ship is a sinking, not a hit.
      if (salvo.hits !== NONE) served[served.indexOf(salvo.hits)] = NONE;
      served.push(salvo.sinkings[ship.kind]!);
    }
    for (const quota of served) {
      if (quota === NONE) continue;
      const term = termQuota.indexOf(quota, termStart[slot]);
      if (term >= 0) termAmount[term]!++;
      else termAmount[termQuota.push(quota) - 1] = 1;
    }
    termStart[slot + 1] = termQuota.length;
  }
  return {
    quotas: Int32Array.from(quotas),
    termStart,
    termQuota: Int32Array.from(termQuota),
    termAmount: Int32Array.from(termAmount),
  };
}

/** The whole fleet: the located ships, and those in `slots`. */
export function fleetOf({ constraints, placements }: Problem, slots: Iterable<number>): Fleet {
  const ships = [...constraints.located, ...Array.from(slots, (slot) => placements[slot]!)];
  return sortedFleet(ships.map(({ cells }) => cells));
}

/** Turns a figure for each slot into its sum over each cell. */
export function sumByCell({ constraints, placements }: Problem, bySlot: Float64Array): Float64Array {
  const sums = new Float64Array(constraints.geometry.cellCount);
  for (let slot = 0; slot < placements.length; slot++) {
    if (bySlot[slot] !== 0) for (const cell of placements[slot]!.cells) sums[cell]! += bySlot[slot]!;
  }
  return sums;
}
