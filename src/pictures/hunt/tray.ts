import { castOf } from "../../hunt/cast.js";
import { reserveOf } from "../../hunt/position.js";
import type { Side } from "../../hunt/rules.js";
import { el, pen, type SvgNode } from "../svg.js";
import type { HuntDrawing } from "./drawing.js";
import { crossInk, pieceInk, translation } from "./ink.js";
import { type Layout, PIECE_RADIUS } from "./layout.js";

const SCALE = 0.68;
const PITCH = 36;

/** Below the board: the pieces in hand on the left, and on the right a place for each that Black must take. */
export function trayInk({ width, height, tray }: Layout, { board, pieces }: HuntDrawing): SvgNode | null {
  if (tray === 0) return null;
  const { hand, taken, needed } = reserveOf(board, pieces);
  const waiting: Side[] = [...Array<Side>(hand).fill("white"), ...(pieces.black === null ? ["black" as const] : [])];
  const places = Math.max(taken, needed);
  const pitch = Math.min(PITCH, (width - PITCH) / (waiting.length + places));
  const at = (x: number, kind: string, ...nodes: SvgNode[]): SvgNode =>
    el(
      "g",
      { class: kind, transform: `${translation([Math.round(x), height - tray / 2 + 2])} scale(${SCALE})` },
      nodes,
    );
  const piece = (side: Side): SvgNode => pieceInk(side, "", false, castOf(board));
  const empty = el("circle", { r: PIECE_RADIUS - 4, ...pen("pencil", 2), "stroke-dasharray": "2 6" });
  return el(
    "g",
    { class: "tray" },
    waiting.map((side, index) => at(PITCH / 2 + index * pitch, "in-hand", piece(side))),
    Array.from({ length: places }, (_, index) => {
      const x = width - PITCH / 2 - (places - 1 - index) * pitch;
      return index < taken
        ? at(x, "captured", el("g", { opacity: 0.5 }, piece("white")), crossInk([0, 0]))
        : at(x, "to-take", empty);
    }),
  );
}
