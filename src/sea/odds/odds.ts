import { checkCallback, checkChoice, checkFields } from "../../core/arguments.js";
import { finiteMeter, Meter } from "../../core/budget.js";
import { KletkaError } from "../../core/errors.js";
import { type Constraints, constraintsOf } from "../constraints.js";
import { checkPosition, type Position } from "../position.js";
import { noLayoutError, weightlessError } from "./diagnosis/no-layout.js";
import { rankCells } from "./likeliest.js";
import { type Finding, type Found, findOdds, type Wishes } from "./methods.js";
import { WORST_ERROR } from "./sampler/batches.js";
import { checkWeights } from "./search/space.js";
import { METHODS, type Odds, type OddsOptions } from "./types.js";

/** For `onEstimate`: room to sweep the empty classic board, and an error that takes some tens of milliseconds. */
const FIRST_LOOK = { work: 1e8, error: 0.03 };

/**
 * Each cell's chance of holding a ship, with all the fitting layouts equally likely: exact if the budget allows, and
 * otherwise an estimate. Throws `no-layout` when it is proved that none fits, and `out-of-budget` when none was found.
 */
export function odds(position: Position, options: OddsOptions = {}): Odds {
  checkPosition(position);
  const meter = finiteMeter(options);
  const constraints = constraintsOf(position);
  const wishes = wishesOf(constraints, options);
  const { method, weights } = wishes;
  const { onEstimate } = options;
  const complete = (found: Found): Odds => oddsOf(position, constraints, found);
  const find = (): Finding =>
    onEstimate
      ? findAndShow(constraints, meter, wishes, (found) => onEstimate(complete(found)))
      : findOdds(constraints, meter, wishes);

  const ruledOut = constraints.contradictory || constraints.located.some(({ id }) => weights?.[id] === 0);
  const found = ruledOut ? "none" : find();
  if (found === "none") throw weights ? weightlessError(position, meter) : noLayoutError(position, meter);
  if (!found) throw new KletkaError("out-of-budget", { task: method && method !== "sampling" ? "exact" : "odds" });
  return complete(found);
}

function wishesOf({ geometry }: Constraints, options: OddsOptions): Wishes {
  const { method, weights, random, guess, error, onEstimate } = options;
  if (method) checkChoice("method", METHODS, method);
  if (random !== undefined) checkFields("random", random, "float");
  if (error !== undefined && !(typeof error === "number" && error > 0)) {
    throw new KletkaError("bad-error", {}, { field: "error" });
  }
  checkCallback("onEstimate", onEstimate);
  return { method, weights: weights && checkWeights(geometry, weights), random, guess, error };
}

/** Shows a rough estimate before anything slow is tried, and then each one that is finer than the last. */
function findAndShow(constraints: Constraints, meter: Meter, wishes: Wishes, show: (found: Found) => void): Finding {
  let finest = WORST_ERROR;
  const onLook = (found: Found): void => {
    if (found.standardError >= finest) return;
    finest = found.standardError;
    show(found);
  };
  if (!wishes.method && meter.work > FIRST_LOOK.work) {
    // It has its own meter and random stream, so that watching an estimate does not change it.
    const brief = new Meter({ budget: { work: FIRST_LOOK.work, memory: meter.memory } });
    const first = findOdds(constraints, brief, { weights: wishes.weights, error: FIRST_LOOK.error, onLook });
    if (first === "none" || first?.standardError === 0) return first;
    if (first) onLook(first);
  }
  return findOdds(constraints, meter, { ...wishes, onLook });
}

function oddsOf(position: Position, { located, mustCover }: Constraints, found: Found): Odds {
  const chances = [...found.chances].map((chance) => Math.min(chance, 1));
  for (const { cells } of located) for (const cell of cells) chances[cell] = 1;
  for (const cell of mustCover) chances[cell] = 1;
  const [likeliest] = rankCells(position, chances);
  const best = likeliest !== undefined && chances[likeliest]! > 0 ? likeliest : null;
  const { method, layouts, standardError } = found;
  return { method, layouts, chances, standardError, exact: method !== "sampling", best };
}
