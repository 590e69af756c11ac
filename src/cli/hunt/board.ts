import { boardOf, compareNames } from "../../hunt/board.js";
import { strokesOf } from "../../hunt/drawing.js";
import type { Position } from "../../hunt/position.js";
import { perRules, type Rules, type Side } from "../../hunt/rules.js";
import type { Output, TextStyle } from "../output.js";
import { drawLines } from "./canvas.js";

/** Brackets tell the sides apart where there is no colour. */
const PIECES: Record<Side, { open: string; close: string; style: TextStyle }> = {
  white: { open: "(", close: ")", style: { text: 16, background: 255 } },
  black: { open: "[", close: "]", style: { text: 231, background: 124 } },
};

const labelWidthOf = ({ points }: Rules): number => Math.max(...Object.keys(points).map(({ length }) => length)) + 2;

const canvasOf = perRules((rules) => drawLines(Object.values(rules.points), strokesOf(rules), labelWidthOf(rules)));

export function drawPiece(out: Output, side: Side, name: string): string {
  const { open, close, style } = PIECES[side];
  return out.paint(style, open + name + close);
}

/** The board with every point named. One whose points lie too close to draw is listed instead. */
export function drawBoard(out: Output, rules: Rules, position: Position, spell: (name: string) => string): string[] {
  const label = (name: string): string => {
    const side = position.black === name ? "black" : position.white.includes(name) ? "white" : null;
    if (side) return drawPiece(out, side, spell(name));
    return ` ${rules.escape.includes(name) ? out.paint("green", spell(name)) : spell(name)} `;
  };
  const canvas = canvasOf(rules);
  if (!canvas) {
    const { names, numbers, neighbours } = boardOf(rules);
    const joined = (name: string): string[] => neighbours[numbers.get(name)!]!.map((other) => spell(names[other]!));
    return names.toSorted(compareNames).map((name) => `  ${label(name)} ─ ${joined(name).join(" ")}`);
  }

  const margin = new Array<string>(labelWidthOf(rules)).fill(" ");
  const paint = (symbol: string): string => (symbol === " " ? symbol : out.paint("dim", symbol));
  const rows = canvas.rows.map((row) => [...margin, ...row.map(paint), ...margin]);
  for (const [name, place] of Object.entries(rules.points)) {
    const [column, row] = canvas.cellOf(place);
    const width = name.length + 2;
    const first = margin.length + column - Math.floor((width - 1) / 2);
    rows[row]!.fill("", first, first + width)[first] = label(name);
  }
  return rows.map((row) => row.join("").trimEnd());
}
