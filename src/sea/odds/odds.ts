import { finiteMeter, type Meter } from "../../core/budget.js";
import { KletkaError } from "../../core/errors.js";
import { sumOf } from "../../core/sum.js";
import { type Constraints, constraintsOf } from "../constraints.js";
import type { Position } from "../position.js";
import { noLayoutError, weightlessError } from "./diagnosis/no-layout.js";
import { lacksRoom } from "./diagnosis/room.js";
import { likeliestCells } from "./likeliest.js";
import { BY_METHOD, type Finding } from "./methods.js";
import { checkWeights } from "./search/space.js";
import { suitsRows } from "./sweep/rows/rows.js";
import { METHODS, type Method, type Odds, type OddsOptions } from "./types.js";

/**
 * Each cell's chance of holding a ship, with all the fitting layouts equally likely: exact if the budget allows, and
 * otherwise an estimate. Throws `no-layout` when it is proved that none fits, and `out-of-budget` when none was found.
 */
export function odds(position: Position, options: OddsOptions = {}): Odds {
  const meter = finiteMeter(options);
  const constraints = constraintsOf(position);
  const { geometry, located, mustCover, contradictory } = constraints;
  const { method } = options;
  if (method && !METHODS.includes(method)) {
    throw new KletkaError("not-one-of", { choices: METHODS.join(", ") }, { field: "method" });
  }
  const weights = options.weights && checkWeights(geometry, options.weights);
  const ruledOut = contradictory || located.some(({ id }) => weights?.[id] === 0);
  const found = ruledOut ? "none" : find(constraints, meter, { ...options, weights });
  if (found === "none") throw weights ? weightlessError(position, meter) : noLayoutError(position, meter);
  if (found === "declined") {
    throw new KletkaError("out-of-budget", { task: method && method !== "sampling" ? "exact" : "odds" });
  }

  const chances = Array.from(found.chances, (chance) => Math.min(chance, 1));
  for (const { cells } of located) for (const cell of cells) chances[cell] = 1;
  for (const cell of mustCover) chances[cell] = 1;
  const [likeliest] = likeliestCells(position, chances, 1);
  const best = likeliest !== undefined && chances[likeliest]! > 0 ? likeliest : null;
  return { ...found, exact: found.method !== "sampling", chances, best };
}

/** What the first method that does not decline finds. */
function find(constraints: Constraints, meter: Meter, options: OddsOptions): Finding {
  for (const method of methodsFor(constraints, options)) {
    if (method !== "sweep" && lacksRoom(constraints)) return "none";
    const finding = BY_METHOD[method](constraints, meter, options);
    if (finding !== "declined") return finding;
  }
  return lacksRoom(constraints) ? "none" : "declined";
}

function methodsFor(constraints: Constraints, { method, weights }: OddsOptions): readonly Method[] {
  const { geometry, remaining } = constraints;
  const ships = sumOf(remaining);
  if (method) return [method === "sampling" && ships === 0 ? "enumeration" : method];
  // Bent ships that may touch leave the sweep far more frontiers, while enumeration has only two of five to list.
  const fewAndBent = ships <= 5 && geometry.rules.touching === "anywhere" && !weights && !suitsRows(constraints);
  return fewAndBent ? ["enumeration", "sweep", "sampling"] : METHODS;
}
