import type { Mean, Summary } from "../../sea/arena/statistics.js";
import type { Output } from "../output.js";

const BARS = " ▁▂▃▄▅▆▇█";
const HISTOGRAM_COLUMNS = 60;
const TICK_SPACING = 10;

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

/** Lines up rows of plain text in columns. The first row is the heading. */
export function columns(out: Output, rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row, index) => {
    const line = row.map((text, column) => text.padEnd(widths[column]!)).join("  ");
    return index === 0 ? out.paint("dim", line.trimEnd()) : line.trimEnd();
  });
}

/** A blank line, a title, and the lines under it. */
export function section(out: Output, title: string, lines: readonly string[]): string[] {
  return ["", out.paint("bold", title), ...lines];
}

/** Histograms over one shared axis, each scaled to its own tallest bar. Few are drawn tall, and many flat. */
export function histograms(out: Output, series: readonly (readonly [string, Summary])[]): string[] {
  const least = Math.min(...series.map(([, { min }]) => min));
  const most = Math.max(...series.map(([, { max }]) => max));
  const step = Math.ceil((most - least + 1) / HISTOGRAM_COLUMNS);
  const start = least - (least % (step * 5));
  const width = Math.floor((most - start) / step) + 1;
  const height = series.length > 4 ? 2 : 4;
  const margin = Math.max(...series.map(([label]) => label.length)) + 2;

  const bars = series.flatMap(([label, { histogram }]) => {
    const bins = new Array<number>(width).fill(0);
    for (const [value, games] of histogram) bins[Math.floor((value - start) / step)]! += games;
    const eighths = bins.map((games) => Math.ceil((games * 8 * height) / Math.max(...bins)));
    return Array.from({ length: height }, (_, row) => {
      const below = height - 1 - row;
      const line = eighths.map((tall) => BARS[Math.min(8, Math.max(0, tall - 8 * below))]).join("");
      return (below === 0 ? label : "").padEnd(margin) + out.paint("cyan", line.trimEnd());
    });
  });
  const ticks = Array.from({ length: Math.ceil(width / TICK_SPACING) }, (_, tick) =>
    String(start + tick * TICK_SPACING * step).padEnd(TICK_SPACING),
  );
  const axis = Array.from({ length: width }, (_, column) => (column % TICK_SPACING === 0 ? "┬" : "─")).join("");
  return [...bars, ...[axis, ticks.join("").trimEnd()].map((line) => " ".repeat(margin) + out.paint("dim", line))];
}
