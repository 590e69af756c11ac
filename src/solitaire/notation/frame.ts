import { KletkaError } from "../../core/errors.js";
import type { Line } from "../../core/text.js";
import { plainSigns, signFor } from "../signs.js";

const FRAMED = /^([^|│┃║]{0,12})[|│┃║]([^|│┃║\t]{1,130})[|│┃║]([^|│┃║]{0,200})$/;

/** Fills in the empty cells of a grid that has only spaces for them, between the two sides of a frame. */
export function withoutFrame(lines: readonly Line[], width: number | undefined): readonly Line[] {
  const rows = new Map(
    lines.flatMap((line) => {
      const [, left, inside, right] = FRAMED.exec(plainSigns(line.text)) ?? [];
      return inside && !/[\d?]|\p{L}{4}(?<![ovw]{4})/u.test(inside)
        ? [[line, { left, inside: [...inside], right }] as const]
        : [];
    }),
  );
  const insides = [...rows.values()].map(({ inside }) => inside);
  const isFull = (inside: readonly string[]): boolean => inside.filter((sign) => sign !== " ").length === width;
  const isWrittenOut = insides.flat().some((sign) => signFor(sign) === ".") || insides.every(isFull);
  if (isWrittenOut) return lines;
  // Only the totals tell how many cells the spaces stand for.
  if (!width && insides.some((inside) => /^ {2}| {2}$/.test(inside.join("")))) {
    throw new KletkaError("frame-without-totals", {}, { line: [...rows.keys()].at(-1)!.number });
  }
  if (!width) return lines;

  // The cells are evenly spaced, and as far from one side as from the other, give or take a space.
  const room = insides[0]!.length;
  const pitch = width > 1 ? Math.max(Math.floor((room - 1) / (width - 1)), 1) : 1;
  const slack = room - (width - 1) * pitch - 1;
  const fitsAt = (margin: number, inside: readonly string[]): boolean =>
    inside.length === room &&
    inside.every(
      (sign, at) => sign === " " || (at >= margin && (at - margin) % pitch === 0 && at - margin < width * pitch),
    );
  const margins = slack < 0 ? [] : [...new Set([Math.floor(slack / 2), Math.ceil(slack / 2)])];
  const fitting = margins.filter((margin) => insides.every((inside) => fitsAt(margin, inside)));
  if (fitting.length === 0 || (fitting.length > 1 && insides.flat().some((sign) => sign !== " "))) {
    const [line] =
      [...rows].find(([, { inside }]) => !margins.some((margin) => fitsAt(margin, inside))) ?? [...rows][0]!;
    throw new KletkaError("uneven-frame", { count: width }, { line: line.number });
  }
  return lines.map((line) => {
    const row = rows.get(line);
    if (!row) return line;
    const cells = Array.from({ length: width }, (_, column) => row.inside[fitting[0]! + column * pitch]!.trim() || ".");
    return { ...line, text: [row.left, ...cells, row.right].join(" ") };
  });
}
