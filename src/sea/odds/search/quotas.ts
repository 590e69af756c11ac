import { tallyOfShot } from "../../answer.js";
import { sinkingTurn, UNSHOT } from "../../constraints.js";
import type { Placement } from "../../geometry.js";
import type { SearchSpace } from "./space.js";

const NONE = -1;

/** All that the answers ask of the ships together, as sums over the chosen slots that must come out exactly. */
export interface Quotas {
  readonly amounts: Int32Array;
  /** The most that one slot adds to each quota. */
  readonly largest: Int32Array;
  /** The quotas from this index on follow from the ones before it. */
  readonly firstImplied: number;
  /** Slot s adds `termAmount[t]` to the quota `termQuota[t]`, for t from `termStart[s]` up to `termStart[s + 1]`. */
  readonly termStart: Int32Array;
  readonly termQuota: Int32Array;
  readonly termAmount: Int32Array;
}

/**
 * A quota of 1 for each cell to cover, and one for each tally of each salvo.
 * `withImplied` adds two that let a search turn back sooner: the ships afloat, and the hits that those have yet to take.
 */
export function quotasOf({ constraints, placements }: SearchSpace, withImplied: boolean): Quotas {
  const { geometry, mustCover, totals, shotIn, afloat } = constraints;
  const amounts: number[] = [];
  const addQuota = (amount: number): number => amounts.push(amount) - 1;
  const quotaOfCell = new Int32Array(geometry.cellCount).fill(NONE);
  for (const cell of mustCover) quotaOfCell[cell] = addQuota(1);
  let struckCells = mustCover.length;
  // By turn and by kind: the quota that a shot serves when it wounds such a ship, and when it sinks one.
  const salvos = new Map<number, { wounds: number; sinks: number }[]>();
  for (const { turn, cells, struck, tallies } of totals) {
    const isOpen = cells.some((cell) => quotaOfCell[cell] === NONE);
    if (isOpen) struckCells += struck;
    // A salvo with no miss has only cells to cover, which fix its plain hits already.
    const quotas = tallies.map(({ outcome, size, count }) =>
      isOpen || outcome !== "hit" || size ? addQuota(count) : NONE,
    );
    const quotaOf = (size: number, sinks: boolean): number =>
      quotas[tallyOfShot(geometry.rules, tallies, size, sinks)] ?? NONE;
    salvos.set(
      turn,
      geometry.kinds.map(({ size }) => ({ wounds: quotaOf(size, false), sinks: quotaOf(size, true) })),
    );
  }
  const firstImplied = amounts.length;
  if (withImplied && afloat !== null) {
    const cellsLeft = geometry.kinds.reduce((sum, { size }, kind) => sum + size * constraints.remaining[kind]!, 0);
    amounts.push(afloat, cellsLeft - struckCells - afloat);
  }

  /** The quotas that a ship serves, each as often as its amount. */
  const servedBy = (ship: Placement): number[] => {
    const served = ship.cells.map((cell) => quotaOfCell[cell]!);
    const sunkIn = sinkingTurn(shotIn, ship);
    const last = ship.cells.find((cell) => shotIn[cell] === sunkIn);
    for (const cell of ship.cells) {
      const salvo = salvos.get(shotIn[cell]!)?.[ship.kind];
      if (salvo) served.push(cell === last ? salvo.sinks : salvo.wounds);
    }
    if (amounts.length > firstImplied) {
      let unshot = 0;
      for (const cell of ship.cells) if (shotIn[cell] === UNSHOT) served.push(firstImplied + Math.min(unshot++, 1));
    }
    return served;
  };
  const terms = termsOf(placements, servedBy);
  const largest = new Int32Array(amounts.length);
  terms.termQuota.forEach((quota, term) => {
    largest[quota] = Math.max(largest[quota]!, terms.termAmount[term]!);
  });
  return { amounts: new Int32Array(amounts), largest, firstImplied, ...terms };
}

function termsOf(
  placements: SearchSpace["placements"],
  servedBy: (ship: Placement) => number[],
): Pick<Quotas, "termStart" | "termQuota" | "termAmount"> {
  const termStart = new Int32Array(placements.length + 1);
  const termQuota: number[] = [];
  const termAmount: number[] = [];
  for (const [slot, ship] of placements.entries()) {
    for (const quota of ship ? servedBy(ship) : []) {
      if (quota === NONE) continue;
      const term = termQuota.indexOf(quota, termStart[slot]);
      if (term >= 0) termAmount[term]!++;
      else termAmount[termQuota.push(quota) - 1] = 1;
    }
    termStart[slot + 1] = termQuota.length;
  }
  return { termStart, termQuota: new Int32Array(termQuota), termAmount: new Int32Array(termAmount) };
}
