import type { Summary } from "../../sea/arena/statistics.js";
import type { Output } from "../output.js";

const BARS = " ▁▂▃▄▅▆▇█";
const HISTOGRAM_COLUMNS = 60;
const TICK_SPACING = 10;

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
