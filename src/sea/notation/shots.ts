import { at, KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import type { RemarkLog } from "../../core/remarks.js";
import { tidyText } from "../../core/text.js";
import { type BoardSize, type Cell, cellNames, parseCell } from "../cells.js";
import { ScriptWatch } from "../letters.js";
import type { Turn } from "../position.js";
import type { Rules } from "../rules.js";
import { answerContext, formatAnswer, type OutcomeWords, readAnswer } from "./answers.js";
import { outcomeOfWord, resemblesOutcome } from "./outcome-words.js";
import { Tokens } from "./tokens.js";

/** What may stand between turns: separators, full stops and the bullets of a list. */
const BETWEEN_TURNS = ",;|.!-*•…";

/** What may stand between a shot and its answer. */
const BEFORE_ANSWER = ":-=>→|,;?!*_";

/** Enough of a line to tell a shot from a title. */
const TELLING_TOKENS = 60;

/** Reads cells split by spaces, commas or semicolons, such as `a1 b2, Д-5`. */
export function parseCells(board: BoardSize, text: string, letters = ""): Cell[] {
  const tokens = new Tokens(tidyText(text));
  skipNumbering(tokens);
  const cells = new CellReader(board, letters).cells(tokens);
  tokens.skip(".!");
  if (!tokens.done) throw new KletkaError("not-a-cell", { text: tokens.quote() });
  return cells;
}

/** Reads what is typed at a prompt: cells, and their answer if it is there. */
export function parseShot(
  rules: Rules,
  text: string,
  letters = "",
  log?: RemarkLog,
): Turn | { readonly cells: Cell[] } {
  const tokens = new Tokens(tidyText(text));
  skipNumbering(tokens);
  const cells = new CellReader(rules, letters).cells(tokens);
  tokens.skip(`${BEFORE_ANSWER}.`);
  if (tokens.done && !tokens.peek().emoji) return { cells };
  const answer = readAnswer(tokens, cells.length, answerContext(rules, text, log));
  tokens.skip(BETWEEN_TURNS);
  tokens.expectEnd();
  return { cells, ...answer };
}

/** One line of a list: `c3 miss`, `d6 sunk 2` or `a1 b2 c3: 2 miss, 1 hit`. */
export function formatTurn(board: BoardSize, turn: Turn, letters?: string, words?: OutcomeWords): string {
  return `${cellNames(board, turn.cells, letters)}${turn.cells.length > 1 ? ":" : ""} ${formatAnswer(turn, words)}`;
}

/** Whether a line is a shot, even a mistyped one, and so must not be passed over as a title. */
export function looksLikeShot(text: string): boolean {
  const tokens = new Tokens(text);
  skipNumbering(tokens);
  if (tokens.isCell() || (tokens.peek().text.length === 2 && isMeantAsCell(tokens))) return true;
  if (isDoubleSlip(text)) return true;
  // A shot that lost its cell is one word, and “Hits and misses” is a title.
  const opensInWords = outcomeOfWord(tokens.peek()) !== undefined && /^\s*\p{L}+[ ,]+\p{L}\D*$/u.test(text);
  let [answered, hasCell, onlyScraps] = [false, false, !opensInWords];
  for (let count = 0; count < TELLING_TOKENS && !tokens.done; count++) {
    const token = tokens.take();
    const next = tokens.peek();
    const isShort = token.kind === "letter" || (token.kind === "word" && token.text.length <= 3);
    if (outcomeOfWord(token)) answered = true;
    else if (isShort && next.kind === "number" && next.column === token.column + token.text.length) hasCell = true;
    else if (token.kind === "word" && (answered || !isShort)) onlyScraps = false;
  }
  return answered && (hasCell || onlyScraps);
}

/** Whether a line opens with scraps of a cell and then nearly an answer, as “3c mis” does and “7b class” does not. */
function isDoubleSlip(text: string): boolean {
  const tokens = new Tokens(text);
  skipNumbering(tokens);
  let scraps = 0;
  for (; scraps < 3 && ["letter", "number"].includes(tokens.peek().kind); scraps++) {
    tokens.take();
    tokens.skip(":-,;");
  }
  if (scraps === 0 || !resemblesOutcome(tokens.take())) return false;
  return tokens.peek().kind !== "word";
}

/** Reads the cells of one text, whose column letters are judged together. */
export class CellReader {
  readonly #scripts: ScriptWatch;
  readonly #board: BoardSize;
  readonly #letters: string;
  readonly #firstNumber: number;

  constructor(board: BoardSize, letters: string, scripts = new ScriptWatch(board, letters), firstNumber = 1) {
    this.#scripts = scripts;
    this.#board = board;
    this.#letters = letters;
    this.#firstNumber = firstNumber;
  }

  cells(tokens: Tokens): Cell[] {
    const cells: Cell[] = [];
    do {
      cells.push(this.cell(tokens));
      tokens.skip(",;");
    } while (cells.length <= LIMITS.salvoShots && isMeantAsCell(tokens));
    return cells;
  }

  /** The cells that come next in a sentence, where «в 5» and “b52” are words. */
  cellsIfAny(tokens: Tokens): Cell[] | undefined {
    const [letter, number] = [tokens.peek(), tokens.peek(1)];
    if (!tokens.isCell() || number.column !== letter.column + 1) return undefined;
    try {
      return this.cells(tokens);
    } catch (error) {
      if (error instanceof KletkaError) return undefined;
      throw error;
    }
  }

  cell(tokens: Tokens): Cell {
    const place = tokens.place();
    if (!tokens.isCell()) throw new KletkaError("not-a-cell", { text: tokens.quote() }, place);
    const letter = tokens.take().text;
    tokens.skip("-");
    const digits = tokens.take().text;
    const number = this.#firstNumber === 0 && digits.length < 3 ? Number(digits) + 1 : digits;
    const cell = at(place, () => parseCell(this.#board, letter + number, this.#letters));
    this.#scripts.see(letter, place);
    return cell;
  }
}

/** A word glued to a number, such as `bb2`, is a mistyped cell rather than a mistyped answer. */
export function isMeantAsCell(tokens: Tokens): boolean {
  const [token, next] = [tokens.peek(), tokens.peek(1)];
  if (token.kind !== "word") return tokens.isCell();
  return !outcomeOfWord(token) && next.kind === "number" && next.column === token.column + token.text.length;
}

/** Passes `1.` or `1)`, or a spreadsheet's column of numbers, before a turn. */
export function skipNumbering(tokens: Tokens): void {
  tokens.skip(BETWEEN_TURNS);
  if (tokens.peek().kind !== "number") return;
  if (!tokens.isCell(1) && !(tokens.isSign(".):,;|", 1) && tokens.peek(2).kind !== "end")) return;
  tokens.take();
  // Any more would be the dots of a grid's row.
  for (let signs = 0; signs < 2 && tokens.isSign(".):,;|-"); signs++) tokens.take();
}
