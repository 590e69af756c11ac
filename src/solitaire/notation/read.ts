import { at, hasCode, KletkaError } from "../../core/errors.js";
import { linesAroundJson, looksLikeJson, parseTypedJson } from "../../core/json.js";
import { LIMITS } from "../../core/limits.js";
import { withoutFences } from "../../core/markdown.js";
import { type Remark, RemarkLog } from "../../core/remarks.js";
import { type Line, linesOf, tidyText } from "../../core/text.js";
import { fromRecord } from "../game.js";
import { GRADES, type Puzzle } from "../puzzle.js";
import { createPuzzle, type PuzzleFile } from "../puzzle-file.js";
import { readFleet } from "./fleet.js";
import { isFleetInWords } from "./fleet-words.js";
import { readForms } from "./forms/read.js";
import { readGrid } from "./grid.js";

export interface WrittenPuzzles {
  /** There is at least one. */
  readonly puzzles: readonly Puzzle[];
  /** What was skipped or assumed. */
  readonly remarks: readonly Remark[];
}

const FLEET_OPENING = /^[\s*#>",;]{0,20}(?:fleet|ships|флот|корабли)(?!\p{L})[\s*"]{0,20}[:=]?\*{0,2}/iu;
const GRADE_LINE = /^\s{0,20}(?:grade|сложность)\s{0,20}:\s{0,20}(\p{L}+)\s*$/iu;

/** Reads one puzzle: JSON, a magazine's grid, a saved game, one of the page's links, or another tool's form. */
export function parsePuzzle(text: string): Puzzle {
  return onlyPuzzle(readPuzzles(text));
}

export function onlyPuzzle({ puzzles }: WrittenPuzzles): Puzzle {
  if (puzzles.length > 1) throw new KletkaError("several-puzzles", { count: puzzles.length });
  return puzzles[0]!;
}

/** The same for a text that may hold several: a line of JSON or an address for each, or grids that each have a line for their fleet. */
export function readPuzzles(text: string): WrittenPuzzles {
  return readFiles(text, createPuzzle);
}

/** Reads the puzzles as they are written, and leaves it to `accept` to check them. */
export function readFiles(text: string, accept: (file: PuzzleFile) => Puzzle): WrittenPuzzles {
  const log = new RemarkLog();
  const lines = linesOf(withoutFences(tidyText(text)));
  const fromJson = (json: string): Puzzle => {
    const value = parseTypedJson(json);
    const isRecord = typeof value === "object" && value !== null && "events" in value;
    return accept(isRecord ? fromRecord(value).puzzle : (value as PuzzleFile));
  };
  let puzzles: Puzzle[];
  if (lines.length > 1 && lines.every((line) => /^\s*\{/.test(line.text) && /\}\s*$/.test(line.text.slice(-200)))) {
    puzzles = lines.map((line) => onLine(line, () => fromJson(line.text)));
  } else if (looksLikeJson(text)) {
    puzzles = [fromJson(text)];
    for (const line of linesAroundJson(text)) log.skip(line);
  } else puzzles = readForms(lines, log, accept) ?? readGrids(lines, log, accept);
  return { puzzles, remarks: log.list() };
}

/** The JSON reader takes any text to begin on line 1. */
function onLine<T>({ number }: Line, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof KletkaError)) throw error;
    throw KletkaError.from({ ...error.toJSON(), place: { ...error.place, line: number } });
  }
}

function readGrids(lines: readonly Line[], log: RemarkLog, accept: (file: PuzzleFile) => Puzzle): Puzzle[] {
  const parts = split(withFleetsJoined(lines));
  const read = (part: Line[]): Puzzle => {
    const file = fileIn(part, log);
    try {
      return accept(file);
    } catch (error) {
      const blamesFleet =
        hasCode(error, "ship-too-long") || (hasCode(error, "totals-miss-fleet") && error.params.suspect === "fleet");
      throw blamesFleet && !file.fleet ? new KletkaError("fleet-not-named") : error;
    }
  };
  return parts.map((part) => (parts.length > 1 ? at({ line: part[0]!.number }, () => read(part)) : read(part)));
}

/** After its opening word come numbers, drawn ships or names. A sentence such as “Ships never touch” is no fleet. */
function isFleetLine({ text }: Line): boolean {
  const opening = FLEET_OPENING.exec(text)?.[0];
  if (!opening) return false;
  const rest = text.slice(opening.length, 400);
  if (!/\p{L}{3}(?<!ooo)/iu.test(rest)) return /[\d<#■●]/.test(rest);
  return isFleetInWords(rest) || (/[:=]/.test(opening) && /\d/.test(rest));
}

/** Ships in words need no opening word, and may stand one kind to a line. */
function withFleetsJoined(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const opening = last && FLEET_OPENING.exec(last.text)?.[0];
    if (!/\p{L}{3}/u.test(line.text) || !isFleetInWords(line.text)) joined.push(line);
    else {
      const ships = line.text.replace(/^\s*[-•*]/, "");
      const goesOn = last && opening && (isFleetLine(last) || !/\p{L}/u.test(last.text.slice(opening.length)));
      if (goesOn) joined[joined.length - 1] = { ...last, text: `${last.text}, ${ships}` };
      else joined.push({ ...line, text: `Fleet: ${ships}` });
    }
  }
  return joined;
}

/** Cuts at the fleets' lines, which stand either all above their grids or all below. */
function split(lines: readonly Line[]): Line[][] {
  const fleets = lines.flatMap((line, index) => (isFleetLine(line) ? [index] : []));
  const below = fleets[0]! > lines.length - 1 - fleets.at(-1)!;
  const cuts = [0, ...(below ? fleets.slice(0, -1).map((index) => index + 1) : fleets.slice(1))];
  return cuts.map((cut, index) => lines.slice(cut, cuts[index + 1]));
}

function fileIn(lines: readonly Line[], log: RemarkLog): PuzzleFile {
  const limit = LIMITS.puzzleLines;
  if (lines.length > limit) throw new KletkaError("too-many-lines", { limit }, { line: lines[limit]!.number });
  const fleetLine = lines.find(isFleetLine);
  const gradeOf = ({ text }: Line): PuzzleFile["grade"] =>
    GRADES.find((grade) => grade === GRADE_LINE.exec(text)?.[1]?.toLowerCase());
  const gradeLine = lines.find(gradeOf);
  const grid = readGrid(
    lines.filter((line) => line !== fleetLine && line !== gradeLine),
    log,
  );
  const grade = gradeLine && gradeOf(gradeLine);
  if (!fleetLine) return { ...grid, grade };
  const place = { line: fleetLine.number };
  const { fleet, guessed } = at(place, () => readFleet(fleetLine.text.slice(0, 400).replace(FLEET_OPENING, "")));
  if (guessed) log.add("fleet-read", { ships: fleet.join(" ") }, place);
  return { ...grid, fleet, grade };
}
