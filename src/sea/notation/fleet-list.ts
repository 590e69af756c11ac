// A fleet as a list of ships: by their ends, by every cell, or by a name or size, a cell and a direction.
import { excerpt, KletkaError, type Place } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { RemarkLog } from "../../core/remarks.js";
import { type Cell, cellName, cellNames, columnOf, rowOf } from "../cells.js";
import { checkFleet, type Fleet, kindOfShip, type Ship } from "../fleet.js";
import type { Rules } from "../rules.js";
import type { ChatLine } from "./chat.js";
import { foldWord } from "./outcome-words.js";
import { nameAhead, ShipNames } from "./ship-names.js";
import { CellReader, isMeantAsCell } from "./shots.js";
import { freshTries, splitIntoShips } from "./split-ships.js";
import { Tokens } from "./tokens.js";

type Step = readonly [across: number, down: number];

/** One ship as it was written. */
interface ListedShip {
  readonly cells: Cell[];
  readonly place: Place;
  text: string;
  size?: number;
  step?: Step;
  /** Its cells are joined by a dash, so they are surely its ends. */
  isRange?: boolean;
}

const DIRECTIONS: readonly (readonly [RegExp, Step])[] = [
  [/^(?:h|horiz\p{L}*|across|r|right|e|east|г|гор|горизонт\p{L}*|вправо|направо|→)$/u, [1, 0]],
  [/^(?:v|vert\p{L}*|d|down|s|south|в|верт\p{L}*|вниз|↓)$/u, [0, 1]],
  [/^(?:l|left|w|west|влево|налево|←)$/u, [-1, 0]],
  [/^(?:u|up|n|north|вверх|↑)$/u, [0, -1]],
];
const RANGE_WORDS = ["-", "…", ":", "to", "до", "по"];
const FILLERS = ["at", "from", "on", "size", "length", "от", "на", "по"];

export function readFleetList(rules: Rules, lines: readonly ChatLine[], letters: string, log: RemarkLog): Fleet {
  const reader = new CellReader(rules, letters);
  const text = lines.map((line) => line.text).join("\n");
  const names = new ShipNames(rules, text, log);
  const listed: ListedShip[] = [];
  for (const line of lines) {
    if (!/(?<!\p{L})\p{L}[ -]?\d/u.test(line.text)) {
      if (/[\p{L}\d]/u.test(line.text)) log.skip({ ...line, text: line.original });
    } else
      for (const ship of shipsInLine(line, reader, names, log)) {
        if (listed.push(ship) > rules.width * rules.height)
          throw new KletkaError("unexpected-text", { text: ship.text }, ship.place);
      }
  }
  // On a board with lettered rows, “horizontal” runs along the numbers.
  const readings = [
    (notes: RemarkLog) => listed.map((ship) => cellsOf(rules, ship, false, notes)),
    (notes: RemarkLog) => listed.map((ship) => cellsOf(rules, ship, true, notes)),
    (notes: RemarkLog) => joined(rules, listed, notes),
  ];
  const errors: KletkaError[] = [];
  for (const read of readings) {
    try {
      checkFleet(rules, read(new RemarkLog()));
      return checkFleet(rules, read(log));
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
      errors.push(error);
    }
  }
  const isLoose = listed.length === 1 || listed.every(({ cells, step }) => cells.length === 1 && !step);
  throw placed(rules, errors[isLoose && listed[0]?.step === undefined ? 2 : 0]!, listed);
}

function* shipsInLine(line: ChatLine, reader: CellReader, names: ShipNames, log: RemarkLog): Generator<ListedShip> {
  const tokens = new Tokens(
    line.text.replace(/^(\s*\d{1,2})[.)](?=\s*\p{L})/u, (number) => " ".repeat(number.length)),
    line.number,
  );
  // In “a1 d1, f1 h1” commas part ships, and in “a1,b1,c1” they part cells.
  const commasPart = /\d[ \t]{0,9}(?:[-–—:]|\.\.)?[ \t]{0,9}\p{L}\d/u.test(line.text);
  let ship: ListedShip | undefined;
  const semicolonsPart = /,|\d \p{L}/u.test(line.text.slice(0, 200));
  let first = tokens.peek();
  while (!tokens.done) {
    const token = tokens.peek();
    const word = foldWord(token.text);
    const isName = nameAhead(tokens).length > 0;
    const isCell =
      isMeantAsCell(tokens) &&
      !isName &&
      !(ship?.cells.length && token.kind === "letter" && tokens.peek(1).column > token.column + 1 && directionOf(word));
    const hasCells = Boolean(ship?.cells.length);
    const parts =
      (tokens.isSign(",;") && commasPart && tokens.isCell(1)) ||
      (tokens.isSign(";") && semicolonsPart) ||
      tokens.isSign("/");
    const isNext =
      (isName && ship?.size !== undefined) || (isCell && (ship?.step !== undefined || ship?.isRange === true));
    if (ship && hasCells && (parts || isNext)) {
      yield ship;
      ship = undefined;
    }
    if (!ship) [ship, first] = [{ cells: [], place: tokens.place(), text: "" }, token];
    if (isName) ship.size = names.take(tokens);
    else if (isCell) {
      if (ship.cells.push(reader.cell(tokens)) > LIMITS.boardSide ** 2)
        throw new KletkaError("grid-too-wide", {}, ship.place);
      while (takeRange(tokens)) {
        ship.isRange = true;
        if (ship.cells.push(reader.cell(tokens)) > LIMITS.shipCells)
          throw new KletkaError("grid-too-wide", {}, ship.place);
      }
    } else {
      tokens.take();
      if (token.kind === "number") ship.size = Number(token.text);
      else if (directionOf(word)) ship.step = directionOf(word);
      else if (token.kind !== "sign" && !FILLERS.includes(word))
        log.skip({ text: token.text, number: line.number }, token.column);
    }
    ship.text = tokens.textBetween(first, { ...tokens.peek(), text: "" }).replace(/^[\s,;]+|[\s,;]+$/g, "");
  }
  if (ship?.cells.length) yield ship;
}

/** Takes what joins a ship's ends: a dash, a colon, two dots or “to”. */
function takeRange(tokens: Tokens): boolean {
  const length =
    tokens.isSign(".") && tokens.isSign(".", 1) ? 2 : Number(RANGE_WORDS.includes(foldWord(tokens.peek().text)));
  const arrow = Number(length === 1 && tokens.isSign(">", 1));
  if (length === 0 || !tokens.isCell(length + arrow)) return false;
  for (let taken = 0; taken < length + arrow; taken++) tokens.take();
  return true;
}

const directionOf = (word: string): Step | undefined => DIRECTIONS.find(([pattern]) => pattern.test(word))?.[1];

function cellsOf(
  rules: Rules,
  { cells, step, size, text, place }: ListedShip,
  isTurned: boolean,
  log: RemarkLog,
): Ship {
  const [start, end] = cells as [Cell, Cell?];
  const [x, y] = [columnOf(rules, start), rowOf(rules, start)];
  const run = ([across, down]: Step, length: number): Cell[] =>
    Array.from({ length }, (_, index) => (y + index * down) * rules.width + x + index * across);
  if (end !== undefined) {
    const [dx, dy] = [columnOf(rules, end) - x, rowOf(rules, end) - y];
    const length = Math.abs(dx + dy) + 1;
    if (cells.length > 2 || (dx !== 0 && dy !== 0) || length <= 2 || kindOfShip(rules, cells)) return cells;
    const ship = run([Math.sign(dx), Math.sign(dy)], length);
    log.addOnce("ship-ends", { cells: cellNames(rules, ship) }, place);
    return ship;
  }
  if (!step) return cells;
  if (size === undefined) throw new KletkaError("ship-size-missing", { text }, place);
  const [across, down] = isTurned ? [step[1], step[0]] : step;
  const [lastX, lastY] = [x + (size - 1) * across, y + (size - 1) * down];
  if (size < 1 || lastX < 0 || lastY < 0 || lastX >= rules.width || lastY >= rules.height) {
    throw new KletkaError("ship-off-board", { text: excerpt(text), size }, place);
  }
  const ship = run([across, down], size);
  if (size > 1) log.addOnce("ship-direction", { text, cells: cellNames(rules, ship) }, place);
  return ship;
}

/** Takes the list as bare cells, which join into ships as they would on a grid. */
function joined(rules: Rules, listed: readonly ListedShip[], log: RemarkLog): Fleet {
  const cells = listed.flatMap((ship) => (ship.isRange || ship.step ? cellsOf(rules, ship, false, log) : ship.cells));
  const repeated = cells.find((cell, index) => cells.indexOf(cell) < index);
  if (repeated !== undefined) throw new KletkaError("cell-twice", { cell: cellName(rules, repeated) });
  log.add("ships-from-cells", {});
  return splitIntoShips(
    rules,
    cells.toSorted((a, b) => a - b),
    log,
    freshTries(),
  );
}

/** The error, at the ship that it names. */
function placed(rules: Rules, error: KletkaError, listed: readonly ListedShip[]): KletkaError {
  const names = String(error.params.cells ?? error.params.cell).split(" ");
  const culprit = listed.findLast(({ cells }) => names.includes(cellName(rules, cells[0]!)));
  return KletkaError.from({ ...error.toJSON(), place: { ...culprit?.place, ...error.place } });
}
