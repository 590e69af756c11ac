/**
 * The exact value of a count too large for a double, from the double and from remainders of the count.
 * `roundings` bounds the steps behind the double, and so its error. `remainderBy` is exact up to `largestModulus`.
 */
export function exactCount(
  rounded: number,
  roundings: number,
  largestModulus: number,
  remainderBy: (modulus: number) => number,
): bigint {
  const error = BigInt(Math.ceil(rounded * roundings * Number.EPSILON));
  // `count` is the least number from the lower bound up that has all the remainders so far.
  let count = BigInt(rounded) - error;
  let period = 1n;
  for (let modulus = BigInt(largestModulus); period <= 2n * error; modulus--) {
    const inverse = inverseOf(period, modulus);
    if (inverse === null) continue;
    const gap = BigInt(remainderBy(Number(modulus))) - count;
    count += period * positiveRemainder(gap * inverse, modulus);
    period *= modulus;
  }
  return count;
}

/** By Euclid's algorithm. Null if the two share a factor. */
function inverseOf(value: bigint, modulus: bigint): bigint | null {
  let [a, b, x, y] = [value % modulus, modulus, 1n, 0n];
  while (b !== 0n) [a, b, x, y] = [b, a % b, y, x - (a / b) * y];
  return a === 1n ? x : null;
}

function positiveRemainder(value: bigint, modulus: bigint): bigint {
  return ((value % modulus) + modulus) % modulus;
}
