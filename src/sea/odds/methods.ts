import type { Meter } from "../../core/budget.js";
import { createRandom, type Random } from "../../core/random.js";
import { sumOf } from "../../core/sum.js";
import type { Constraints } from "../constraints.js";
import { tallyWithin } from "./diagnosis/fits.js";
import { lacksRoom } from "./diagnosis/room.js";
import { Chain } from "./sampler/chain.js";
import { type Estimate, Sampler } from "./sampler/sampler.js";
import { Clashes } from "./search/clashes.js";
import { enumerate, firstLayout, foreseeWork } from "./search/enumerate.js";
import { spaceOf, sumByCell } from "./search/space.js";
import { Tree } from "./search/tree.js";
import { suitsRows } from "./sweep/rows/rows.js";
import type { Method, Odds } from "./types.js";

/** What a method finds. Its chances leave out the located ships. */
export type Found = Pick<Odds, "method" | "layouts" | "standardError"> & { readonly chances: Float64Array };

/** "none" is a proof that no layout of any weight fits. Null says nothing but that the budget was too small. */
export type Finding = Found | "none" | null;

/** The options of `odds`, checked. */
export interface Wishes {
  readonly method?: Method;
  readonly weights?: Float64Array;
  readonly random?: Random;
  readonly guess?: boolean;
  readonly error?: number;
  readonly onLook?: (found: Found) => void;
}

/** Shares of the work left. A forecast can fall short, so enumeration may run on past what it was allowed to foresee. */
const SHARE = { tryAndForesee: 0.03, foreseen: 0.7, enumeration: 0.85, sampling: 0.97 };
/** Sampling for this share of the work foreseen for enumeration shows which of the two would end sooner. */
const TRIAL_SAMPLING = 1 / 8;
/** An estimate to a standard error of e commonly takes this much work, divided by e². */
const SAMPLING_WORK = 1e4;
/** An exact answer is always worth this much. */
const UNNOTICED_WORK = 2e7;

/** What the method asked for finds, or else the first one that does not decline. */
export function findOdds(constraints: Constraints, meter: Meter, wishes: Wishes): Finding {
  const { geometry, remaining } = constraints;
  const { method, weights } = wishes;
  const ships = sumOf(remaining);
  const sweep = (): Finding => bySweep(constraints, meter, weights);
  // Bent ships that may touch leave the sweep far more frontiers, while enumeration has only two of five to list.
  const sweepLater = ships <= 5 && geometry.rules.touching === "anywhere" && !weights && !suitsRows(constraints);
  const swept = method === "sweep" || (!method && !sweepLater) ? sweep() : null;
  if (swept) return swept;
  if (lacksRoom(constraints)) return "none";
  if (method === "sweep") return null;
  const search = new Search(constraints, meter, wishes);
  if (method === "sampling" && ships > 0) return search.sample();
  if (method) return search.enumerate(meter.work);
  return search.enumerateIfCheap() ?? (sweepLater ? sweep() : null) ?? search.sample();
}

function bySweep(constraints: Constraints, meter: Meter, weights?: Float64Array): Finding {
  const tally = tallyWithin(constraints, meter, meter.work, weights);
  if (!tally) return null;
  const { total, layouts, shares } = tally;
  const chances = new Float64Array(constraints.geometry.cellCount);
  for (const { id, cells } of constraints.allowed) for (const cell of cells) chances[cell]! += shares[id]!;
  return total === 0 ? "none" : { method: "sweep", layouts, chances, standardError: 0 };
}

/** Enumeration and sampling, which share their tables. */
class Search {
  readonly #tree: Tree;
  #sampler: Sampler | undefined;

  constructor(
    constraints: Constraints,
    private readonly meter: Meter,
    private readonly wishes: Wishes,
  ) {
    const space = spaceOf(constraints, wishes.weights);
    this.#tree = new Tree(space, new Clashes(space, meter), meter);
  }

  enumerate(limit: number): Finding {
    const counted = enumerate(this.#tree, limit);
    if (!counted) return null;
    const { total, through } = counted;
    if (total === 0) return "none";
    const chances = sumByCell(this.#tree.space, through).map((sum) => sum / total);
    return { method: "enumeration", layouts: this.wishes.weights ? null : BigInt(total), chances, standardError: 0 };
  }

  /**
   * Enumerates if that looks likely to leave some of the budget, and otherwise gives up having spent little of it.
   * Where an error will do and enumeration would be the slower, an estimate is tried first.
   */
  enumerateIfCheap(): Finding {
    const { meter } = this;
    const { error = 0 } = this.wishes;
    const worthwhile = Math.max(SAMPLING_WORK / error ** 2, UNNOTICED_WORK);
    const trial = SHARE.tryAndForesee * Math.min(meter.work - meter.spent, worthwhile);
    const small = this.enumerate(meter.spent + trial / 3);
    if (small) return small;
    const foreseen = foreseeWork(this.#tree, meter.spent + (2 * trial) / 3);
    if (meter.spent + foreseen >= meter.limitAt(SHARE.foreseen)) return null;
    if (foreseen > worthwhile) {
      const work = foreseen * TRIAL_SAMPLING;
      const { fits, standardError } = this.#estimate(meter.spent + work);
      if (fits && work * (standardError / error) ** 2 < work + foreseen) return this.sample();
    }
    return this.enumerate(meter.limitAt(SHARE.enumeration));
  }

  sample(): Finding {
    const estimate = this.#estimate(this.meter.limitAt(SHARE.sampling));
    if (estimate.fits || this.wishes.guess) return sampled(estimate);
    // Odds from layouts that nearly fit are given only for a position that is known to be possible.
    const witness = firstLayout(this.#tree, this.meter.work);
    return witness === "no" ? "none" : witness === "unknown" ? null : sampled(estimate);
  }

  #estimate(limit: number): Estimate {
    const { error = 0, random = createRandom(0, "odds"), onLook } = this.wishes;
    const { space, clashes } = this.#tree;
    this.#sampler ??= new Sampler(new Chain(space, clashes, this.meter, random), this.meter);
    return this.#sampler.run(limit, error, onLook && ((estimate) => onLook(sampled(estimate))));
  }
}

function sampled({ chances, standardError }: Estimate): Found {
  return { method: "sampling", layouts: null, chances, standardError };
}
