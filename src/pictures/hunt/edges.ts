import { el, type SvgNode, text } from "../svg.js";
import type { Layout } from "./layout.js";

export const EDGE_MARGIN = 40;

/** A chessboard's file letters below it and rank numbers beside it. Null unless its squares are named that way. */
export function edgeInk({ square, spots, height, tray }: Layout): SvgNode | null {
  if (!square || tray > 0) return null;
  const [files, ranks] = [new Map<number, string>(), new Map<number, string>()];
  for (const [name, [x, y]] of spots) {
    const [, file, rank] = /^(\p{L})(\d{1,2})$/u.exec(name) ?? [];
    if (!file || !rank || (files.get(x) ?? file) !== file || (ranks.get(y) ?? rank) !== rank) return null;
    files.set(x, file);
    ranks.set(y, rank);
  }
  return el(
    "g",
    { class: "edge-names", fill: "var(--ink)", "font-size": 30 },
    [...files].map(([x, file]) => text({ x, y: height + EDGE_MARGIN / 2 }, file)),
    [...ranks].map(([y, rank]) => text({ x: -EDGE_MARGIN / 2, y }, rank)),
  );
}
