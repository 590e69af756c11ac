import type { Mean, Summary } from "../../sea/arena/statistics.js";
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

export function percentWithError(out: Output, { mean, standardError }: Mean): string {
  return `${decimal(out, 100 * mean, 1)}% ± ${standardError === null ? "?" : decimal(out, 100 * standardError, 1)}`;
}
