/** In lowest terms, with a positive denominator. */
export interface Fraction {
  readonly numerator: number;
  readonly denominator: number;
}

/** Both are whole numbers, and the denominator is positive. */
export function fractionOf(numerator: number, denominator: number): Fraction {
  let [divisor, rest] = [denominator, numerator];
  while (rest !== 0) [divisor, rest] = [rest, divisor % rest];
  return { numerator: numerator / Math.abs(divisor), denominator: denominator / Math.abs(divisor) };
}

export const formatFraction = ({ numerator, denominator }: Fraction): string => `${numerator}/${denominator}`;
