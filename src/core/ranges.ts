/** The whole numbers from `first` to `last`. */
export const numbersFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Reads `4`, `4-10` or `4,6-8`, in rising order. Null unless it is such a range, and lies within the limits. */
export function parseRange(text: string, min: number, max: number): number[] | null {
  const numbers = new Set<number>();
  for (const part of text.split(",")) {
    const [, first, last = first] = /^\s*(\d+)\s*(?:(?:[-–—]|\.\.)\s*(\d+)\s*)?$/.exec(part) ?? [];
    const [low, high] = [Number(first), Number(last)];
    if (!(min <= low && low <= high && high <= max)) return null;
    for (const number of numbersFrom(low, high)) numbers.add(number);
  }
  return [...numbers].sort((a, b) => a - b);
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Reads square boards such as `4-10`, or oblong ones such as `6x9` and `8x6-10`. Null as for `parseRange`. */
export function parseSizes(text: string, min: number, max: number): Size[] | null {
  const [widths, heights, extra] = text.split(/[x×х*]/i).map((part) => parseRange(part, min, max));
  if (!widths || heights === null || extra !== undefined) return null;
  return widths.flatMap((width) => (heights ?? [width]).map((height) => ({ width, height })));
}
