import { UNIT, WAVE } from "../sea/ink.js";
import { el, pen, type SvgNode } from "../svg.js";

const END = "M18-15H-1a15 15 0 000 30H18z";
const TURNS: Readonly<Record<string, number>> = { "<": 0, "^": 90, ">": 180, v: 270 };
const OTHER_PARTS: Readonly<Record<string, string>> = {
  o: "M0-15a15 15 0 100 30 15 15 0 000-30",
  "+": "M-16-16h32v32h-32z",
  "#": "M0-14L14 0 0 14-14 0z",
};

/** One of a puzzle's signs about the origin. A part whose shape is not settled is a diamond. */
export function signInk(sign: string, colour: string, inPencil = false): SvgNode | null {
  if (sign === ".") return null;
  if (sign === "~") return el("path", { key: "water", class: "water", d: WAVE, ...pen(colour, 2.4) });
  const shape = sign in TURNS ? { d: END, transform: `rotate(${TURNS[sign]})` } : { d: OTHER_PARTS[sign] };
  const look = inPencil ? { "fill-opacity": 0.4, ...pen(colour, 2.4) } : pen(colour, 1.5);
  return el("path", { key: "part", class: "part", ...shape, ...look, fill: `var(--${colour})` });
}

/** A whole ship that lies flat, from the origin to the right and down. */
export function flatShip(length: number, colour: string): SvgNode[] {
  const signs = length === 1 ? "o" : `<${"+".repeat(length - 2)}>`;
  return [...signs].map((sign, index) =>
    el("g", { transform: `translate(${(index + 0.5) * UNIT} ${UNIT / 2})` }, signInk(sign, colour)),
  );
}
