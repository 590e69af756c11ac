import type { Random } from "../../../../core/random.js";
import { type Circuit, GATE, ONE, POLYNOMIAL } from "./circuit.js";

/** Draws layouts from an evaluated circuit, by choosing one of the products that were added into each term. */
export function drawerFor(
  { gates, terms }: Circuit,
  values: Float64Array,
  weights: Float64Array,
): (result: number, random: Random) => number[] {
  const { count, ofKind, withRoom, partners } = terms;
  const lastGateInto = new Int32Array(values.length / count).fill(-1);
  const earlierGate = new Int32Array(gates.length / GATE.size);
  for (let gate = 0; gate < earlierGate.length; gate++) {
    const to = gates[gate * GATE.size + GATE.to]! / count;
    earlierGate[gate] = lastGateInto[to]!;
    lastGateInto[to] = gate;
  }
  // For each sub-fleet, the parts that a row, or a ship of each kind, could have added to make it.
  const rowParts = Array.from({ length: count }, (): number[] => []);
  for (let term = 0; term < count; term++) {
    for (const part of partners.items.subarray(partners.start[term], partners.start[term + 1])) {
      rowParts[term + part]!.push(part);
    }
  }
  const shipParts = Array.from(ofKind, (part, kind) => {
    const parts = Array.from({ length: count }, (): number[] => []);
    for (const term of withRoom.items.subarray(withRoom.start[kind], withRoom.start[kind + 1])) {
      parts[term + part]!.push(part);
    }
    return parts;
  });

  const trace = (sum: number, term: number, random: Random, placements: number[]): number[] => {
    if (sum === ONE || term === 0) return placements;
    let ticket = random.float() * values[sum + term]!;
    let [chosen, chosenPart] = [0, 0];
    for (let gate = lastGateInto[sum / count]!; gate >= 0 && ticket >= 0; gate = earlierGate[gate]!) {
      const at = gate * GATE.size;
      const factor = gates[at + GATE.factor]!;
      const kind = gates[at + GATE.kind]!;
      for (const part of (kind === POLYNOMIAL ? rowParts : shipParts[kind]!)[term]!) {
        const times = kind === POLYNOMIAL ? values[factor + part]! : weights[factor]!;
        const ways = values[gates[at + GATE.from]! + term - part]! * times;
        // Rounding may leave a sliver of the ticket after the last product, which then takes it.
        if (ways > 0 && ticket >= 0) [chosen, chosenPart] = [at, part];
        ticket -= ways;
      }
    }
    const factor = gates[chosen + GATE.factor]!;
    if (gates[chosen + GATE.kind] === POLYNOMIAL) trace(factor, chosenPart, random, placements);
    else if (chosenPart > 0) placements.push(factor);
    return trace(gates[chosen + GATE.from]!, term - chosenPart, random, placements);
  };
  return (result, random) => trace(result, count - 1, random, []);
}
