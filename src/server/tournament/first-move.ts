import { sumOf } from "../../core/sum.js";
import type { Field } from "./field.js";
import type { Pair } from "./matching.js";

/** Why a player is due a side, as chess ranks the reasons. */
export const NEED = { none: 0, toAlternate: 1, toLevel: 2, twoBehind: 3, twoRunning: 4 } as const;

/** How badly a player needs the first move. It is negative for the second. */
function needOf(field: Field, player: number): number {
  const { sides } = field.pastOf(player);
  const [last = 0, lead] = [sides.at(-1), sumOf(sides)];
  if (sides.at(-2) === last) return -last * NEED.twoRunning;
  if (lead === 0) return -last * NEED.toAlternate;
  return -Math.sign(lead) * (Math.abs(lead) > 1 ? NEED.twoBehind : NEED.toLevel);
}

/** The need that goes unmet if these two play. */
export function unmetNeed(field: Field, [a, b]: Pair): number {
  const [one, other] = [needOf(field, a), needOf(field, b)];
  return one * other > 0 ? Math.min(Math.abs(one), Math.abs(other)) : NEED.none;
}

/** As in Berger's tables: by the parity of their places, everyone in an unchanged round robin alternates. */
export function seatedByTable({ players }: Field, [a, b]: Pair): Pair {
  return (players.indexOf(a) + players.indexOf(b)) % 2 === 1 ? [a, b] : [b, a];
}

/** The pair with its first mover first. */
export function seatedByNeed(field: Field, [a, b]: Pair): Pair {
  const lead = needOf(field, a) - needOf(field, b);
  return lead === 0 ? seatedByTable(field, [a, b]) : lead > 0 ? [a, b] : [b, a];
}
