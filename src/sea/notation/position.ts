import { at, excerpt, KletkaError, type Place } from "../../core/errors.js";
import { looksLikeJson } from "../../core/json.js";
import type { Line } from "../../core/text.js";
import { type BoardSize, cellName, rowsOf } from "../cells.js";
import { ScriptWatch } from "../letters.js";
import { emptyPosition, type GridMark, type Position, withTurn } from "../position.js";
import { blockedCells, type Rules } from "../rules.js";
import { readGrid, type Slot } from "./grid.js";
import { type GridStyle, isBlank, isTitle, writtenLines } from "./grid-lines.js";
import { formatTurn, looksLikeShot, ShotReader } from "./shots.js";

/** A position with the place in its text of each turn and of each cell of its grid, so that errors can point there. */
export interface WrittenPosition {
  readonly position: Position;
  readonly turnPlaces: readonly Place[];
  readonly cellPlaces: readonly Place[];
}

/** The first of each is the clean form. `о` and `х` are there in both scripts. */
const SIGNS: Readonly<Record<GridMark, string>> = { unknown: "._~?░", miss: "oо*•●", hit: "xх×", sunk: "#" };
const MARKS = Object.keys(SIGNS) as GridMark[];
const STYLE: GridStyle = { kind: "position", marks: `${Object.values(SIGNS).join("")}…` };

/** Reads a grid, a list of shots, or a grid and then the shots made since. Empty text is the empty board. */
export function parsePosition(rules: Rules, text: string, letters = ""): Position {
  return readPosition(rules, text, letters).position;
}

export function readPosition(rules: Rules, text: string, letters = ""): WrittenPosition {
  if (looksLikeJson(text)) throw new KletkaError("json-as-position");
  const lines = writtenLines(text);
  const firstShot = lines.findIndex((line) => looksLikeShot(line.text));
  const above = firstShot < 0 ? lines : lines.slice(0, firstShot);
  const reader = new ShotReader(rules, letters);
  let position = emptyPosition(rules);
  let cellPlaces: Place[] = [];

  if (holdsGrid(rules, above, firstShot >= 0)) {
    const slots = readGrid(rules, above, STYLE, letters, reader.scripts);
    cellPlaces = slots.map(({ place }) => place);
    position = { ...position, grid: marksOf(rules, slots) };
  } else checkTitles(above, firstShot >= 0);

  const turnPlaces: Place[] = [];
  for (const line of lines.slice(above.length)) {
    for (const { turn, place } of reader.turns(line)) {
      position = at(place, () => withTurn(position, turn));
      turnPlaces.push(place);
    }
  }
  return { position, turnPlaces, cellPlaces };
}

/** The clean form, which `parsePosition` reads back. */
export function formatPosition({ rules, grid, turns }: Position, letters?: string): string {
  const lines = [...(grid ? formatGrid(rules, grid) : []), ...turns.map((turn) => formatTurn(rules, turn, letters))];
  return lines.map((line) => `${line}\n`).join("");
}

export function parseGrid(rules: Rules, text: string): GridMark[] {
  return marksOf(rules, readGrid(rules, writtenLines(text), STYLE, "", new ScriptWatch(rules, "")));
}

export function formatGrid(board: BoardSize, grid: readonly GridMark[]): string[] {
  return rowsOf(board, grid).map((row) => row.map((mark) => SIGNS[mark][0]).join(""));
}

function holdsGrid({ height }: BoardSize, lines: readonly Line[], shotsFollow: boolean): boolean {
  const rows = lines.filter((line) => !isTitle(line, STYLE));
  if (!shotsFollow) return rows.some((row) => !isBlank(row)) || rows.length >= height;
  // Above a list, a line such as “1” or “A” is a title, and empty cells are padding.
  return rows.some(({ text }) => [...text.toLowerCase()].some((sign) => STYLE.marks.includes(sign)));
}

function checkTitles(lines: readonly Line[], shotsFollow: boolean): void {
  const titles = lines.filter((line) => !isBlank(line));
  const stray = shotsFollow ? titles.find(({ text }) => /^\s*\d{1,3}[.)]\s*\p{L}/u.test(text)) : titles[0];
  if (stray) throw new KletkaError("not-a-position", { text: excerpt(stray.text.trim()) }, { line: stray.number });
}

function marksOf(rules: Rules, slots: readonly Slot[]): GridMark[] {
  const grid = slots.map(({ mark }) => MARKS.find((known) => SIGNS[known].includes(mark))!);
  const cell = [...blockedCells(rules)].find((blocked) => grid[blocked] === "hit" || grid[blocked] === "sunk");
  if (cell !== undefined) throw new KletkaError("cell-blocked", { cell: cellName(rules, cell) }, slots[cell]!.place);
  return grid;
}
