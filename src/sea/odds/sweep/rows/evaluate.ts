import { type Circuit, GATE, ONE, POLYNOMIAL } from "./circuit.js";

// Copied, because the compiler folds a local constant into a loop but not an imported one.
const { to: TO, from: FROM, factor: FACTOR, kind: KIND, size: SIZE } = GATE;

/** Works out every polynomial, in `values` that start as zeros. With a `modulus`, it keeps remainders. */
export function evaluate({ gates, terms }: Circuit, values: Float64Array, weights: Float64Array, modulus = 0): void {
  const { count, ofKind } = terms;
  const { start: roomStart, items: withRoom } = terms.withRoom;
  const { start: partnerStart, items: partners } = terms.partners;
  values[ONE] = 1;
  for (let gate = 0; gate < gates.length; gate += SIZE) {
    const to = gates[gate + TO]!;
    const from = gates[gate + FROM]!;
    const factor = gates[gate + FACTOR]!;
    const kind = gates[gate + KIND]!;
    if (kind === POLYNOMIAL) {
      for (let term = 0; term < count; term++) {
        const value = values[from + term]!;
        if (value === 0) continue;
        for (let at = partnerStart[term]!, end = partnerStart[term + 1]!; at < end; at++) {
          values[to + term + partners[at]!]! += value * values[factor + partners[at]!]!;
        }
      }
    } else {
      const weight = weights[factor]!;
      const shifted = to + ofKind[kind]!;
      for (let at = roomStart[kind]!, end = roomStart[kind + 1]!; at < end; at++) {
        values[shifted + withRoom[at]!]! += weight * values[from + withRoom[at]!]!;
      }
    }
    if (modulus !== 0) for (let term = 0; term < count; term++) values[to + term]! %= modulus;
  }
}

/**
 * Runs the circuit backwards. `onward` gets the ways to finish a layout from each term, and must start with 1 at the
 * result's last term. Each placement's ways to arrive times its ways to finish are added to `uses`.
 */
export function traceUses(
  { gates, terms }: Circuit,
  values: Float64Array,
  onward: Float64Array,
  weights: Float64Array,
  uses: Float64Array,
): void {
  const { count, ofKind } = terms;
  const { start: roomStart, items: withRoom } = terms.withRoom;
  const { start: partnerStart, items: partners } = terms.partners;
  for (let gate = gates.length - SIZE; gate >= 0; gate -= SIZE) {
    const to = gates[gate + TO]!;
    const from = gates[gate + FROM]!;
    const factor = gates[gate + FACTOR]!;
    const kind = gates[gate + KIND]!;
    if (kind === POLYNOMIAL) {
      for (let term = 0; term < count; term++) {
        const value = values[from + term]!;
        // No layout arrives at such a term, so its ways to finish are never used.
        if (value === 0) continue;
        let sum = 0;
        for (let at = partnerStart[term]!, end = partnerStart[term + 1]!; at < end; at++) {
          const partner = partners[at]!;
          const ways = onward[to + term + partner]!;
          sum += ways * values[factor + partner]!;
          onward[factor + partner]! += ways * value;
        }
        onward[from + term]! += sum;
      }
    } else {
      const weight = weights[factor]!;
      const shifted = to + ofKind[kind]!;
      let through = 0;
      for (let at = roomStart[kind]!, end = roomStart[kind + 1]!; at < end; at++) {
        const term = withRoom[at]!;
        const ways = weight * onward[shifted + term]!;
        onward[from + term]! += ways;
        through += ways * values[from + term]!;
      }
      uses[factor]! += through;
    }
  }
}
