import type { Budget } from "../../../../core/budget.js";
import type { OnProgress } from "../../../../core/progress.js";
import { sumOf } from "../../../../core/sum.js";
import type { Constraints } from "../../../constraints.js";
import type { ShipKind } from "../../../rules.js";
import { specOfShape } from "../../../shapes.js";
import { type Counter, PLANNING_SHARE } from "../counter.js";
import { exactCount } from "../large-count.js";
import { spareZeros } from "../spare.js";
import { Circuit } from "./circuit.js";
import { evaluate, traceUses } from "./evaluate.js";
import { Half } from "./half.js";
import { termsOf } from "./terms.js";
import { drawerFor } from "./trace-back.js";

const WORK_PER_GATE = 60;
/** A step is taken in both directions, but about half are skipped because their term is 0. */
const WORK_PER_STEP = 1.3;
const WORK_PER_PAIR = 400;
/** Two numbers for each term, and a gate in an array that grows by doubling, with its share of the states. */
const BYTES = { term: 16, gate: 48 };

/** Whether the ships left are straight, and may touch. */
export function suitsRows({ geometry: { rules, kinds }, remaining }: Constraints): boolean {
  const isStraight = ({ orientations }: ShipKind): boolean => typeof specOfShape(orientations[0]!) === "number";
  return rules.touching === "anywhere" && kinds.every((ships, kind) => remaining[kind] === 0 || isStraight(ships));
}

/** The sweep by rows. Null if it does not suit the position, or needs more than the budget. */
export function countByRows(constraints: Constraints, budget: Budget, onProgress?: OnProgress): Counter | null {
  if (!suitsRows(constraints)) return null;
  const { geometry, remaining } = constraints;
  const { rules, kinds, placements } = geometry;
  const planning = budget.work * PLANNING_SHARE;
  const mostPairs = Math.min(planning / WORK_PER_PAIR, budget.memory / BYTES.gate);
  const terms = termsOf(kinds, remaining, Math.max(rules.width, rules.height), mostPairs);
  if (!terms) return null;

  // Either at most half of the long ships stand upright, or fewer than half lie flat.
  const long = sumOf(remaining.filter((_, kind) => kinds[kind]!.size > 1));
  const circuit = new Circuit(terms, placements.length);
  const halves = [new Half(circuit, constraints, false, long >> 1)];
  if (long > 0) halves.push(new Half(circuit, constraints, true, (long - 1) >> 1));
  const tooLarge = (): boolean =>
    circuit.gateCount * WORK_PER_GATE > planning ||
    circuit.steps * WORK_PER_STEP > budget.work - planning ||
    circuit.length * BYTES.term + circuit.gateCount * BYTES.gate > budget.memory;
  const result = circuit.fresh();
  let rowsDone = 0;
  for (const half of halves) {
    for (let row = 0; row < half.rows; row++) {
      if (!half.hasKeys || !half.addRow(row, tooLarge)) return null;
      onProgress?.(++rowsDone, rules.width + rules.height);
    }
    half.addTo(result);
  }
  return counterOf(circuit, result);
}

function counterOf(circuit: Circuit, result: number): Counter {
  const { length, terms } = circuit;
  const wholeFleet = result + terms.count - 1;
  /** The values, and after them zeros for the way back. */
  const evaluated = (weights: Float64Array, modulus?: number): Float64Array => {
    const values = spareZeros(2 * length);
    evaluate(circuit, values, weights, modulus);
    return values;
  };
  return {
    work: circuit.steps * WORK_PER_STEP,
    count(weights) {
      const values = evaluated(weights);
      const addUses = (uses: Float64Array): void => {
        values[length + wholeFleet] = 1;
        traceUses(circuit, values, values.subarray(length), weights, uses);
      };
      return { total: values[wholeFleet]!, addUses };
    },
    exactTotal(weights, rounded) {
      // A gate adds at most one product of two remainders for each term.
      const modulus = Math.floor(Math.sqrt(2 ** 53 / (terms.count + 1)));
      return exactCount(rounded, 2 * circuit.steps, modulus, (by) => evaluated(weights, by)[wholeFleet]!);
    },
    draw(weights, random, count) {
      const values = evaluated(weights);
      if (values[wholeFleet] === 0) return [];
      const drawOne = drawerFor(circuit, values, weights);
      return Array.from({ length: count }, () => drawOne(result, random));
    },
  };
}
