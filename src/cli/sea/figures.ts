import type { Mean, Rate, Summary } from "../../sea/arena/statistics.js";
import type { Output } from "../output.js";

/** A number in the reader's language. With `signed`, a gain shows its plus. */
export function decimal(out: Output, value: number, digits: number, signed = false): string {
  return value.toLocaleString(out.t.language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: signed ? "exceptZero" : "negative",
  });
}

export function withError(out: Output, { mean, standardError }: Mean, signed = false): string {
  return `${decimal(out, mean, 2, signed)} ± ${standardError === null ? "?" : decimal(out, standardError, 2)}`;
}

export function withMedian(out: Output, summary: Summary): string {
  return `${withError(out, summary)} (${summary.median.toLocaleString(out.t.language)})`;
}

/** The interval is rounded outwards. */
export function withInterval(out: Output, { mean, interval: [low, high] }: Rate): string {
  const [from, to] = [Math.floor(1000 * low) / 10, Math.ceil(1000 * high) / 10];
  return `${decimal(out, 100 * mean, 1)}% (${decimal(out, from, 1)}–${decimal(out, to, 1)})`;
}
