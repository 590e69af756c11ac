import { withRoomFor } from "../../../../core/bits.js";
import type { Placement } from "../../../geometry.js";
import type { Terms } from "./terms.js";

/** A gate adds to the polynomial `to` the polynomial `from` times its `factor`, which is of the given `kind`. */
export const GATE = { to: 0, from: 1, factor: 2, kind: 3, size: 4 } as const;
/** The kind of a factor that is another polynomial. Any other factor is a placement, by id. */
export const POLYNOMIAL = -1;
/** The polynomial 1, from which all the others are made. */
export const ONE = 0;

/**
 * A list of sums and products of polynomials in the ships, each finished before it is read.
 * A polynomial is named by where its terms begin in an array of `length` numbers.
 */
export class Circuit {
  length: number;
  gateCount = 0;
  /** The multiplications in one run, at most. */
  steps = 0;
  #gates: Int32Array = new Int32Array(64 * GATE.size);

  constructor(
    readonly terms: Terms,
    private readonly noPlacement: number,
  ) {
    this.length = terms.count;
  }

  get gates(): Int32Array {
    return this.#gates.subarray(0, this.gateCount * GATE.size);
  }

  /** A polynomial that is 0 until something is added to it. */
  fresh(): number {
    this.length += this.terms.count;
    return this.length - this.terms.count;
  }

  add(to: number, from: number): void {
    this.#gate(to, from, this.noPlacement, this.terms.ofKind.length - 1, this.terms.count);
  }

  addWithShip(to: number, from: number, { id, kind }: Placement): void {
    this.#gate(to, from, id, kind, this.terms.count);
  }

  addProduct(to: number, from: number, factor: number): void {
    this.#gate(to, from, factor, POLYNOMIAL, this.terms.partners.items.length);
  }

  #gate(to: number, from: number, factor: number, kind: number, steps: number): void {
    const at = this.gateCount++ * GATE.size;
    if (at === this.#gates.length) this.#gates = withRoomFor(this.#gates, at + GATE.size);
    const gates = this.#gates;
    gates[at + GATE.to] = to;
    gates[at + GATE.from] = from;
    gates[at + GATE.factor] = factor;
    gates[at + GATE.kind] = kind;
    this.steps += steps;
  }
}
