import { KletkaError } from "../../../core/errors.js";
import type { Line } from "../../../core/text.js";
import type { BoardSize } from "../../cells.js";
import { outcomeOfText } from "../outcome-words.js";
import { CELL_LIKE } from "../tokens.js";
import { type ColumnLabels, columnLabels } from "./labels.js";
import { areAdjacent, type CutLine, cutLine, MOST_PIECES, type Piece, signOf, spell, wordsOf } from "./pieces.js";
import { OWN_SHIPS, OWN_SIGNS, OWN_WATER, usualMeanings } from "./signs.js";

export type GridKind = "position" | "fleet";

/** The lines that should be a board's rows, and those round them. */
export interface FoundRows {
  readonly rows: readonly CutLine[];
  readonly header: ColumnLabels | null;
  readonly titles: readonly CutLine[];
}

const DATE = /(?<!\d)(?:\d{1,2}[./-]\d{1,2}[./-](?:19|20)\d\d|(?:19|20)\d\d-\d\d-\d\d)(?!\d)/;

export const isBlank = ({ marks, pieces }: CutLine): boolean => marks.length === 0 && pieces.length <= MOST_PIECES;

/** Tells the rows of a grid from everything else in one text, by their shape and by the marks that they share. */
export class RowFinder {
  readonly #board: BoardSize;
  readonly #kind: GridKind;
  readonly #letters: string;
  readonly #side: number;
  readonly #cuts = new Map<Line, CutLine>();
  readonly #sureRows = new Set<Line>();
  /** The marks that this text's grid is drawn with. */
  readonly #signs: Set<string>;

  constructor(board: BoardSize, kind: GridKind, lines: readonly Line[], letters: string, named: Iterable<string>) {
    this.#board = board;
    this.#kind = kind;
    this.#letters = letters;
    this.#side = Math.min(board.width, board.height);
    const own = kind === "fleet" ? OWN_WATER + OWN_SHIPS : Object.values(OWN_SIGNS).join("");
    this.#signs = new Set([...own, ...named]);
    for (const line of lines) {
      const cut = cutLine(line);
      this.#cuts.set(line, cut);
      if (isRule(cut) || !this.#hasShapeOfRow(cut) || columnLabels(board, cut, letters)) continue;
      this.#sureRows.add(line);
      for (const piece of bodyOf(cut)) this.#signs.add(signOf(piece));
    }
  }

  /** Whether the line is a row of some grid, whatever its marks. Such a line is never passed over. */
  isSureRow(line: Line): boolean {
    return this.#sureRows.has(line);
  }

  /** Whether the line belongs to a grid, although it may begin like a cell, as “A 1 0 0” does. */
  isOfGrid(line: Line): boolean {
    const cut = this.#cuts.get(line)!;
    if (this.isSureRow(line) || columnLabels(this.#board, cut, this.#letters)?.firstNumber !== undefined) return true;
    return !holdsShot(cut) && bodyOf(cut).length >= this.#side && bodyOf(cut).every((piece) => this.#isSign(piece));
  }

  /** Whether the lines hold any mark. Above a list, a line such as “1” or “A” is a title. */
  holdMarks(rows: readonly CutLine[]): boolean {
    return (
      rows.some(({ marks }) => marks.some((piece) => this.#isSign(piece) && !/\d/.test(piece.mark))) ||
      this.#sureRows.size > 0
    );
  }

  find(given: readonly Line[]): FoundRows {
    const lines = given.filter((line) => !this.#isRule(line));
    const cuts = lines.map((line) => this.#cuts.get(line)!);
    const titles: CutLine[] = [];
    let header: ColumnLabels | null = null;
    const isTitle = (index: number, left: number): boolean =>
      !this.isSureRow(lines[index]!) && this.#isProse(cuts[index]!) && !this.#fillsRow(cuts[index]!, left);

    let start = 0;
    for (const [index, line] of cuts.entries()) {
      if (isBlank(line)) continue;
      const left = cuts.length - index;
      const labels: ColumnLabels | null = header ? null : this.#headerIn(line, left);
      if (labels) header = labels;
      else if (isTitle(index, left)) titles.push(line);
      else break;
      start = index + 1;
    }
    let end = cuts.length;
    for (let index = end - 1; index >= start; index--) {
      if (isBlank(cuts[index]!)) continue;
      const left = index + 1 - start;
      const isFooter = left > this.#side && header && spell(cuts[index]!.marks) === spell(header.line.marks);
      if (!isFooter && (left <= this.#side || !isTitle(index, left))) break;
      if (!isFooter) titles.push(cuts[index]!);
      end = index;
    }
    return { rows: cuts.slice(start, end), header, titles };
  }

  #headerIn(line: CutLine, left: number): ColumnLabels | null {
    const labels = columnLabels(this.#board, line, this.#letters);
    // A row of a small fleet can spell “abc” or “0 1”, so labels must leave enough lines for the board.
    const { width, height } = this.#board;
    const isSpare = left > (labels?.letters || labels?.labels.length === width ? height : this.#side);
    if (!labels || !(isSpare || (this.#kind === "position" && (labels.letters || labels.labels.length > 3))))
      return null;
    if (labels.isShuffled) throw new KletkaError("columns-out-of-order", {}, { line: line.number });
    return labels;
  }

  #isSign(piece: Piece): boolean {
    return this.#signs.has(signOf(piece));
  }

  /** A table's row of single marks, or a run in which one mark keeps coming back. */
  #hasShapeOfRow(line: CutLine): boolean {
    const body = bodyOf(line);
    if (body.length === 0 || holdsShot(line) || DATE.test(line.text)) return false;
    const isOfSingles = wordsOf({ marks: body }).every((word) => word.length === 1 || /^\d\d$/.test(spell(word)));
    if (isOfSingles && line.pieces.length - line.marks.length >= Math.max(this.#side - 1, 2)) return true;
    const counts = new Map<string, number>();
    for (const { mark } of body) counts.set(mark, (counts.get(mark) ?? 0) + 1);
    const [commonest, most] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
    const isLetter = ({ mark }: Piece): boolean => /^\p{L}$/u.test(mark);
    const holdsWord = body.some(
      (piece, index) =>
        index > 0 &&
        [piece, body[index - 1]!].every(isLetter) &&
        areAdjacent(body[index - 1]!, piece) &&
        piece.mark !== body[index - 1]!.mark &&
        !/^[oxmhsмру]{2}$/u.test(signOf(piece) + signOf(body[index - 1]!)),
    );
    if (holdsWord && !(/^\p{L}$/u.test(commonest) && most > body.length / 2)) return false;
    return (
      line.marks.length >= Math.max(Math.min(this.#side, 5), this.#side / 2) && most >= Math.max(body.length / 3, 2)
    );
  }

  /** Whether a line is words rather than marks. One slip does not turn a row into a title. */
  #isProse(line: CutLine): boolean {
    if (DATE.test(line.text)) return true;
    const body = bodyOf(line);
    const others = body.filter((piece) => !this.#isSign(piece));
    const marks = body.length - others.length;
    const hasRun = others.some((piece, index) => index > 0 && areAdjacent(others[index - 1]!, piece));
    // Short words, such as “Box” or «Ход», are mostly made of the letters that are marks.
    const isWord =
      (others.length > 0 || body.length < this.#side / 2) &&
      /\p{L}{2}/u.test(line.text) &&
      body.every((piece) => !this.#isSign(piece) || /\p{L}/u.test(piece.mark));
    // “Sheet1”, above a fleet whose ships are called E and H.
    const isShortName = others.length > 0 && body.length < this.#side && /\p{L}{4}/u.test(line.text);
    const isOrnament =
      marks === 0 && others.length > 0 && others.length < this.#side && others.length === line.pieces.length;
    return (
      isWord ||
      isShortName ||
      isOrnament ||
      (hasRun && marks < 3 * others.length) ||
      (others.length > 2 && marks < others.length)
    );
  }

  /** A row drawn with letters can look like a word. */
  #fillsRow(line: CutLine, left: number): boolean {
    const { width, height } = this.#board;
    if (line.marks.length !== width && bodyOf(line).length !== width) return false;
    if (this.#kind === "fleet") return !DATE.test(line.text) && (left <= height || /[._~]/.test(spell(line.marks)));
    return left === height && (height > 1 || line.marks.every((piece) => usualMeanings(signOf(piece))));
  }

  /** Dashes are a rule drawn across the table, unless the grid's cells are dashes too. */
  #isRule(line: Line): boolean {
    const cut = this.#cuts.get(line)!;
    if (!isRule(cut)) return false;
    if (cut.marks.some(({ mark }) => mark !== "-")) return true;
    const { width, height } = this.#board;
    const isSparse =
      cut.marks.length < this.#side &&
      wordsOf(cut).length === cut.marks.length &&
      this.#hasShapeOfRow(cut) &&
      cut.pieces.length > cut.marks.length;
    const isFull = [width, height].includes(cut.marks.length) && (this.#signs.has("-") || this.#sureRows.size === 0);
    if (isSparse || (isFull && (this.#signs.has("-") || this.#dashRows() >= this.#side))) this.#signs.add("-");
    else return true;
    return false;
  }

  #dashRows(): number {
    this.#dashCount ??= [...this.#cuts.values()].filter(
      ({ marks }) => marks.length > 0 && marks.every(({ mark }) => mark === "-"),
    ).length;
    return this.#dashCount;
  }

  #dashCount: number | undefined;
}

/** A rule drawn across a table, as in Markdown or with box-drawing characters. */
const isRule = ({ text }: Line): boolean => /[-=─━═]/.test(text) && !/[^\s,;|+:=\-\u2500-\u257f]/.test(text);

/** A row's marks without what may be its label. */
function bodyOf(line: CutLine): readonly Piece[] {
  const [first = []] = wordsOf({ marks: line.marks.slice(0, 4) });
  const label = /^(?:\d{1,2}|\p{L}(?=[):]?$))[):]?/u.exec(spell(first))?.[0] ?? "";
  return line.marks.slice([...label].length);
}

function holdsShot({ text }: Line): boolean {
  if (CELL_LIKE.test(text)) return true;
  const opensWithCell = /^[\s\d.):,;|"]{0,12}\p{L}\s{0,3}(?:\p{Pd}\s{0,3})?\d{1,2}\W/u.test(text);
  return opensWithCell && text.split(/\P{L}+/u, MOST_PIECES).some(outcomeOfText);
}
