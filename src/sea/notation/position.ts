import { checkChoice, checkFields, checkText } from "../../core/arguments.js";
import { at, excerpt, KletkaError, type Place } from "../../core/errors.js";
import { findPageLink, type PageLink } from "../../core/links.js";
import { type Remark, type RemarkCode, type RemarkCodes, RemarkLog } from "../../core/remarks.js";
import { checkSize, type Line, linesOf, placeOf } from "../../core/text.js";
import { answerInOrder, OUTCOMES, shotAnswers } from "../answer.js";
import { cellName } from "../cells.js";
import { ScriptWatch } from "../letters.js";
import { checkGrid, checkPosition, emptyPosition, type Position, withTurn } from "../position.js";
import type { Rules } from "../rules.js";
import { checkRules, parseRules } from "../rules-file.js";
import { answerContext } from "./answers.js";
import type { ChatLine } from "./chat.js";
import { formatGrid, shotBlockedCell } from "./clean-grid.js";
import { readCleanShots } from "./clean-shots.js";
import type { LineMeaning, WrittenTurn } from "./exchange.js";
import type { Legend } from "./grid/legend.js";
import { isBlank, RowFinder } from "./grid/rows.js";
import { readTable, type WrittenGrid } from "./grid/table.js";
import { settleMarks } from "./position-marks.js";
import { readRulesParam } from "./rules-param.js";
import { turnsOf } from "./shooters.js";
import { ShotList } from "./shot-list.js";
import { CellReader, formatTurn, looksLikeShot } from "./shots.js";
import { namesPlay } from "./small-words.js";
import { type ReadingOptions, readSource } from "./source.js";
import { CELL_LIKE } from "./tokens.js";

export interface PositionOptions extends ReadingOptions {
  /** Whose shots to take from a chat in which both players are shooting. */
  readonly speaker?: string;
  /** What the user says of lines that were refused as `unclear-line`, by their numbers. */
  readonly settled?: Readonly<Record<number, LineMeaning>>;
  /** Lets one of Kletka's links bring its own rules. Otherwise a link with other rules is refused. */
  readonly rulesFromLink?: boolean;
}

/** A position with the place in its text of each turn and of each cell of its grid, so that errors can point there. */
export interface WrittenPosition {
  readonly position: Position;
  readonly turnPlaces: readonly Place[];
  readonly cellPlaces: readonly Place[];
  /** What the marks of its grid were taken to mean, in the form that the option `marks` takes. */
  readonly legend?: string;
  /** All that the reader skipped or assumed. */
  readonly remarks: readonly Remark[];
}

/**
 * Reads a grid, a list of shots, or a grid and then the shots made since. Empty text is the empty board.
 * It has no remarks to return, so it refuses a text from which it would leave out a cell or an outcome.
 */
export function parsePosition(rules: Rules, text: string): Position {
  checkRules(rules);
  checkText("text", text);
  checkSize(text.length);
  return readCleanShots(rules, text) ?? readWith(new LosslessLog(), rules, text, {}).position;
}

/** `parsePosition`, with a choice of letters, legend and speaker, and with what it skipped or assumed. */
export function readPosition(rules: Rules, text: string, options: PositionOptions = {}): WrittenPosition {
  checkRules(rules);
  checkText("text", text);
  checkFields("options", options);
  for (const name of ["letters", "marks", "speaker"] as const)
    checkText(name, options[name] === undefined ? "" : options[name]);
  for (const meaning of Object.values(options.settled ?? {}))
    checkChoice("settled", [...OUTCOMES, "shot", "talk"], meaning);
  checkSize(text.length);
  return readWith(new RemarkLog(), rules, text, options);
}

class LosslessLog extends RemarkLog {
  override add<Code extends RemarkCode>(code: Code, _: RemarkCodes[Code], place?: Place): void {
    if (code === "unanswered") throw new KletkaError("answer-missing", {}, place);
  }

  override skip({ text, number }: Line): void {
    if (namesPlay(text)) throw new KletkaError("not-a-position", { text: excerpt(text.trim()) }, { line: number });
  }
}

function readWith(log: RemarkLog, rules: Rules, text: string, options: PositionOptions): WrittenPosition {
  const link = findPageLink(text);
  const read = link ? readLink(rules, text, link, options, log) : readText(rules, text, options, log);
  return { ...read, remarks: log.list() };
}

/** The clean form, which `parsePosition` reads back. */
export function formatPosition(position: Position, letters?: string): string {
  checkPosition(position);
  checkText("letters", letters === undefined ? "" : letters);
  const { rules, grid, turns } = position;
  const lines = [...(grid ? formatGrid(rules, grid) : []), ...turns.map((turn) => formatTurn(rules, turn, letters))];
  return lines.map((line) => `${line}\n`).join("");
}

const AREA = /\p{L}\d{1,2}\p{Pd}\p{L}\d{1,2}/u;

type Unremarked = Omit<WrittenPosition, "remarks">;

function readText(
  rules: Rules,
  text: string,
  { letters = "", marks, speaker, letteredRows, settled = {} }: PositionOptions,
  log: RemarkLog,
): Unremarked {
  const { lines, legend } = readSource(rules, text, "position", { marks, letters }, log);
  const finder = new RowFinder(rules, "position", lines, letters, legend.keys());
  const gridEnd = lines.findLastIndex((line) => finder.isSureRow(line) && !looksLikeShot(line.text));
  // “Problem 2: the square a1-e5” and “Hits and misses” are titles, unless they were said in a chat.
  const isTalk = lines.some((line, index) => index > 0 && line.isChat);
  const isPlay = ({ text, isChat }: ChatLine): boolean =>
    isTalk && isChat ? namesPlay(text) : CELL_LIKE.test(text.replace(AREA, ""));
  const firstShot = lines.findIndex(
    (line, index) => !finder.isOfGrid(line) && (looksLikeShot(line.text) || (index > gridEnd && isPlay(line))),
  );
  const [above, below] = firstShot < 0 ? [lines, []] : [lines.slice(0, firstShot), lines.slice(firstShot)];
  if (firstShot >= 0 && firstShot < gridEnd)
    throw new KletkaError("grid-after-shots", {}, { line: lines[gridEnd]!.number });

  const scripts = new ScriptWatch(rules, letters);
  const found = finder.find(above);
  const filled = found.rows.filter((row) => !isBlank(row));
  const hasGrid = firstShot < 0 ? filled.length > 0 || found.rows.length >= rules.height : finder.holdMarks(filled);
  const table = hasGrid ? readTable(rules, found, { kind: "position", letters, letteredRows, scripts, log }) : null;
  const titles = [...found.titles, ...(hasGrid ? [] : [...filled, ...(found.header ? [found.header.line] : [])])];
  const stray = table ? undefined : titles.find((line) => firstShot < 0 || /^\s*\d{1,3}[.)]\s*\p{L}/u.test(line.text));
  if (stray) throw new KletkaError("not-a-position", { text: excerpt(stray.text.trim()) }, { line: stray.number });
  if (!table && firstShot < 0 && legend.size > 0 && marks === undefined)
    throw new KletkaError("not-a-position", { text: excerpt(text.trim()) }, { line: 1 });
  const originals = new Map(lines.map(({ number, original }) => [number, original]));
  for (const { number } of titles) log.skip({ number, text: originals.get(number)! });

  const marked = table && gridOf(rules, table, legend, log);
  let position: Position = { ...emptyPosition(rules), ...(marked && { grid: marked.grid }) };
  const context = answerContext(rules, text, log);
  const cells = new CellReader(rules, table?.letters ?? letters, scripts, table?.firstNumber);
  const turns = asSalvos(rules, turnsOf(new ShotList(rules, cells, context).read(below, settled), speaker, log));
  for (const { turn, place } of turns) position = at(place, () => withTurn(position, turn));
  return {
    position,
    turnPlaces: turns.map(({ place }) => place),
    cellPlaces: table?.cells.map(({ place }) => place) ?? [],
    ...(marked && { legend: marked.legend }),
  };
}

function gridOf(rules: Rules, { cells }: WrittenGrid, legend: Legend, log: RemarkLog): ReturnType<typeof settleMarks> {
  const marked = settleMarks(rules, cells, legend, log);
  const { grid } = marked;
  const cell = shotBlockedCell(rules, grid);
  if (cell !== undefined) throw new KletkaError("cell-blocked", { cell: cellName(rules, cell) }, cells[cell]!.place);
  at(cells[grid.indexOf("sunk")]?.place ?? {}, () => checkGrid(rules, grid));
  return marked;
}

/** Where each shot has its own answer, a salvo of a fixed size may be written shot by shot. */
function asSalvos({ salvo, tellEachShot }: Rules, turns: readonly WrittenTurn[]): readonly WrittenTurn[] {
  if (!tellEachShot || typeof salvo !== "number" || turns.some(({ turn }) => turn.cells.length > 1)) return turns;
  return Array.from({ length: Math.ceil(turns.length / salvo) }, (_, index) => {
    const shots = turns.slice(index * salvo, (index + 1) * salvo);
    const answer = answerInOrder(shots.flatMap(({ turn }) => shotAnswers(turn)));
    return { ...shots[0]!, turn: { cells: shots.flatMap(({ turn }) => turn.cells), ...answer } };
  });
}

/** A link stands for the position that it holds. Shots may follow it. */
function readLink(given: Rules, text: string, link: PageLink, options: PositionOptions, log: RemarkLog): Unremarked {
  const { rules: named, position } = link.query;
  if (named === undefined && position === undefined) throw new KletkaError("link-without-position");
  const rules = readRulesParam(named ?? "classic");
  const isSame = JSON.stringify(rules) === JSON.stringify(parseRules(JSON.stringify(given)));
  if (!isSame && !options.rulesFromLink) throw new KletkaError("link-rules-differ");
  log.add("link", { rules: isSame ? "same" : "own" });
  const start = text.indexOf(link.text);
  const [before, after] = [linesOf(text.slice(0, start)), linesOf(text.slice(start + link.text.length))];
  const misplaced = before.find((line) => looksLikeShot(line.text) && !/\?\W*$/.test(line.text.slice(-10)));
  if (misplaced)
    throw new KletkaError("unexpected-text", { text: excerpt(misplaced.text) }, { line: misplaced.number });
  const linkLine = placeOf(text, start).line!;
  const isPlay = (line: Line): boolean => looksLikeShot(line.text) || namesPlay(line.text);
  const talk = after.filter((line) => !isPlay(line)).map((line) => ({ ...line, number: line.number + linkLine - 1 }));
  for (const line of [...before, ...talk]) if (/\p{L}/u.test(line.text)) log.skip(line);
  const shots = after.filter(isPlay).map((line) => line.text);
  return at({ field: "position" }, () => readText(rules, [position ?? "", ...shots].join("\n"), options, log));
}
