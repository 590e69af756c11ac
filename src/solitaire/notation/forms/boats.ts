// A game ID of Boats, written for Simon Tatham's collection: `6x6f3,3,2,1:` gives the board, the longest ship and the
// numbers of ships from one cell up. The column totals, the row totals and the cells follow, where `a` to `z` skip cells.
import { KletkaError } from "../../../core/errors.js";
import { type Puzzle, shipCounts } from "../../puzzle.js";
import { checkedPuzzle } from "../../puzzle-file.js";
import {
  checkCount,
  checkedBoard,
  damaged,
  fleetOfCounts,
  nameIn,
  type PuzzleForm,
  rowsIn,
  signIn,
  totalIn,
  unescaped,
} from "./form.js";

const FORM = "Boats";
const ID = /(?<![a-z\d])(\d{1,3})x(\d{1,3})f(\d\d?)(?:d[a-z])?S?((?:,\d{1,3}){0,30})([:#])([\w,-]*)/;
const LEGEND = ".WSLRTBCV";
const LONGEST_SHIP = 9;
const A = "a".charCodeAt(0);

export const boats: PuzzleForm = {
  begins: ([line]) => ID.test(unescaped(line!.text)),
  read([first]) {
    const line = first!;
    const [, across, down, longest, listed, kind, description] = ID.exec(unescaped(line.text))!;
    if (kind === "#") throw new KletkaError("form-feature", { form: FORM, feature: "seed" });
    const board = checkedBoard(Number(across), Number(down));
    const { width, height } = board;
    const given = listed!.split(",").slice(1).map(Number);
    const counts = Array.from({ length: Number(longest) }, (_, index) =>
      listed ? (given[index] ?? 0) : Number(longest) - index,
    );
    const totals = (description!.match(/\d+|-/g) ?? []).map(totalIn);
    checkCount(FORM, "totals", totals.length, width + height, line);
    const signs = description!.replace(/[\d,-]/g, "").replace(/./g, (name) => {
      const sign = /[a-z]/.test(name) ? ".".repeat(name.charCodeAt(0) - A + 1) : signIn(LEGEND, name);
      if (!sign) throw damaged(FORM, name, line);
      return sign;
    });
    const filled = signs.padEnd(width * height, ".");
    checkCount(FORM, "cells", filled.length, width * height, line);
    const [columns, rows] = [totals.slice(0, width), totals.slice(width)];
    return [{ fleet: fleetOfCounts(counts), columns, rows, clues: rowsIn(filled, board) }, 1];
  },
};

export const fitsBoats = ({ width, height, fleet }: Puzzle): boolean =>
  fleet[0]! <= LONGEST_SHIP && Math.min(width, height) > 1;

/** The game ID that opens a puzzle in Boats. It throws `form-cannot-hold` for one that Boats would refuse. */
export function toBoatsId(puzzle: Puzzle): string {
  const sound = checkedPuzzle(puzzle);
  const { width, height, fleet, rows, columns, clues } = sound;
  if (!fitsBoats(sound)) throw new KletkaError("form-cannot-hold", { limit: LONGEST_SHIP });
  const totals = [...columns, ...rows].map((total) => `${total ?? "-"},`).join("");
  const signs = clues.join("");
  const cells = signs
    .slice(0, signs.search(/\.*$/))
    .replace(/\.{1,26}|./g, (run) => (run[0] === "." ? String.fromCharCode(A + run.length - 1) : nameIn(LEGEND, run)));
  return `${width}x${height}f${fleet[0]},${shipCounts(sound).slice(1).join(",")}:${totals}${cells}`;
}
