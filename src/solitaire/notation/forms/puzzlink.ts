// An address of puzz.link or one of its mirrors: `?battleship/WIDTH/HEIGHT/DATA/FLEET`. The data are the column totals,
// the row totals and then the cells, each a hexadecimal number, with a letter from `g` up for a run of empty ones.
import { KletkaError } from "../../../core/errors.js";
import type { Line } from "../../../core/text.js";
import type { Puzzle } from "../../puzzle.js";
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
  unescaped,
} from "./form.js";

const FORM = "puzz.link";
const ADDRESS =
  /(?:\/p|\/p\.html|\/player)\?([a-z][a-z\d-]{1,30}?)(?:_edit)?\/((?:v:\/)?(?:[a-z]{1,3}\/)?)(\d{1,3})\/(\d{1,3})(\/[\w./+-]*)?/;
const EMPTY = " ";
const LEGEND = `${EMPTY}0634125.`;
const LONGEST_RUN = 20;
/** By their keys: the numbers of ships from one cell up. The other presets are bent. */
const PRESETS: Readonly<Record<string, readonly number[]>> = { c: [3, 2, 1], d: [4, 3, 2, 1], e: [5, 4, 3, 2, 1] };

const lacking = (feature: string): KletkaError => new KletkaError("form-feature", { form: FORM, feature });

export const puzzlink: PuzzleForm = {
  begins: ([line]) => ADDRESS.test(unescaped(line!.text)),
  read([first]) {
    const line = first!;
    const [, genre, flags, across, down, path = ""] = ADDRESS.exec(unescaped(line.text))!;
    if (genre !== "battleship") throw new KletkaError("other-genre", { genre: genre! });
    if (flags) throw lacking("variant");
    const board = checkedBoard(Number(across), Number(down));
    const { width, height } = board;
    const [, data = "", ...bank] = path.split("/");
    const fleet = fleetIn(bank, line);
    const count = width + height + width * height;
    const items = data ? itemsIn(data, line) : new Array<string>(count).fill(EMPTY);
    checkCount(FORM, "items", items.length, count, line);
    const totals = items.slice(0, width + height).map((item) => (/[ .]/.test(item) ? null : Number.parseInt(item, 16)));
    const signs = items.slice(width + height).map((item) => {
      const sign = signIn(LEGEND, item);
      if (!sign) throw /^[789a]$/.test(item) ? lacking("bent") : damaged(FORM, item, line);
      return sign;
    });
    return [
      { fleet, columns: totals.slice(0, width), rows: totals.slice(width), clues: rowsIn(signs.join(""), board) },
      1,
    ];
  },
};

function itemsIn(data: string, line: Line): string[] {
  return data.match(/-[\da-f]{2}|./g)!.flatMap((item) => {
    if (/^[g-z]$/.test(item)) return [...EMPTY.repeat(Number.parseInt(item, 36) - 15)];
    if (!/^-?[\da-f]+$|^\.$/.test(item)) throw damaged(FORM, item, line);
    return item.replace("-", "");
  });
}

/** After the data come either nothing and a preset's key, or the number of ships and each one's shape. */
function fleetIn([count, ...shapes]: readonly string[], line: Line): number[] {
  // The address may end a sentence.
  const pieces = shapes.map((shape) => shape.replace(/\.$/, "")).filter(Boolean);
  if (pieces.length === 0) throw new KletkaError("form-cut", { form: FORM });
  if (count === "") {
    const key = pieces[0]!;
    if (Object.hasOwn(PRESETS, key)) return fleetOfCounts(PRESETS[key]!);
    throw key === "t" || key === "p" ? lacking("bent") : damaged(FORM, key, line);
  }
  if (!/^\d+$/.test(count!)) throw damaged(FORM, count!, line);
  checkCount(FORM, "ships", pieces.length, Number(count), line);
  return pieces.map((piece) => {
    if (!/^[1-9a-z]{2}[\da-v]+$/.test(piece)) throw damaged(FORM, piece, line);
    const [short, long] = [...piece.slice(0, 2)].map((side) => Number.parseInt(side, 36)).sort((a, b) => a - b);
    if (short! > 1 || piece.slice(2) !== solid(long!)) throw lacking("bent");
    return long!;
  });
}

/** So many filled cells, five to a digit. */
const solid = (length: number): string =>
  "v".repeat(Math.floor(length / 5)) + (length % 5 ? (32 - (32 >> (length % 5))).toString(32) : "");

function packed(items: readonly string[]): string {
  return items
    .join("")
    .replace(new RegExp(`${EMPTY}{1,${LONGEST_RUN}}`, "g"), ({ length }) => (15 + length).toString(36));
}

/** The address that opens a puzzle at puzz.link. */
export function toPuzzlink(puzzle: Puzzle): string {
  const { width, height, fleet, rows, columns, clues } = checkedPuzzle(puzzle);
  const totals = [...columns, ...rows].map((total) =>
    total === null ? EMPTY : `${total > 15 ? "-" : ""}${total.toString(16)}`,
  );
  const cells = [...clues.join("")].map((sign) => nameIn(LEGEND, sign));
  const rising = fleet.toReversed();
  const preset = Object.keys(PRESETS).find((key) => fleetOfCounts(PRESETS[key]!).join() === rising.join());
  const bank = preset
    ? ["", preset]
    : [fleet.length, ...rising.map((length) => `${length.toString(36)}1${solid(length)}`)];
  return `https://puzz.link/p?battleship/${[width, height, packed(totals) + packed(cells), ...bank].join("/")}`;
}
