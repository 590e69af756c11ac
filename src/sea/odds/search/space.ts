import { addMember } from "../../../core/bits.js";
import { KletkaError } from "../../../core/errors.js";
import type { Constraints } from "../../constraints.js";
import { type Fleet, sortedFleet } from "../../fleet.js";
import type { Geometry, Placement } from "../../geometry.js";

/** Constraints packed for enumeration and sampling. Each allowed placement has a slot, and each kind starts a word. */
export interface SearchSpace {
  readonly constraints: Constraints;
  /** The length of a set of slots. */
  readonly words: number;
  /** Kind k has the words from `kindStart[k]` up to `kindStart[k + 1]`. */
  readonly kindStart: Int32Array;
  /** By slot. The slots that pad a kind's last word are empty. */
  readonly placements: readonly (Placement | undefined)[];
  readonly allSlots: Int32Array;
  /** By slot. Null without weights. */
  readonly weights: Float64Array | null;
}

/** Returns the weights scaled so that each kind's largest is 1. That changes no chance, and no product can overflow. */
export function checkWeights({ placements, kinds }: Geometry, weights: ArrayLike<number>): Float64Array {
  const isWeight = ({ id }: Placement): boolean => weights[id]! >= 0 && Number.isFinite(weights[id]);
  if (weights.length !== placements.length || !placements.every(isWeight)) {
    throw new KletkaError("bad-weights", { count: placements.length });
  }
  const largest = kinds.map(() => Number.MIN_VALUE);
  for (const { id, kind } of placements) largest[kind] = Math.max(largest[kind]!, weights[id]!);
  return Float64Array.from(placements, ({ id, kind }) => weights[id]! / largest[kind]!);
}

export function spaceOf(constraints: Constraints, weights?: ArrayLike<number>): SearchSpace {
  const byKind = constraints.remaining.map((): Placement[] => []);
  for (const ship of constraints.allowed) {
    if (!weights || weights[ship.id]! > 0) byKind[ship.kind]!.push(ship);
  }
  const kindStart = new Int32Array(byKind.length + 1);
  for (const [kind, { length }] of byKind.entries()) kindStart[kind + 1] = kindStart[kind]! + Math.ceil(length / 32);
  const words = kindStart[byKind.length]!;
  const placements = new Array<Placement | undefined>(words * 32).fill(undefined);
  const allSlots = new Int32Array(words);
  const bySlot = weights ? new Float64Array(words * 32) : null;
  for (const [kind, ships] of byKind.entries()) {
    let slot = kindStart[kind]! * 32;
    for (const ship of ships) {
      placements[slot] = ship;
      if (bySlot) bySlot[slot] = weights![ship.id]!;
      addMember(allSlots, 0, slot++);
    }
  }
  return { constraints, words, kindStart, placements, allSlots, weights: bySlot };
}

/** The whole fleet: the located ships, and those in `slots`. */
export function fleetOf({ constraints, placements }: SearchSpace, slots: Iterable<number>): Fleet {
  const ships = [...constraints.located, ...Array.from(slots, (slot) => placements[slot]!)];
  return sortedFleet(ships.map(({ cells }) => cells));
}

/** Turns a figure for each slot into its sum over each cell. */
export function sumByCell({ constraints, placements }: SearchSpace, bySlot: Float64Array): Float64Array {
  const sums = new Float64Array(constraints.geometry.cellCount);
  for (let slot = 0; slot < placements.length; slot++) {
    if (bySlot[slot] !== 0) for (const cell of placements[slot]!.cells) sums[cell]! += bySlot[slot]!;
  }
  return sums;
}
