// A column of notes to the right of a board, known by its caption in the line of column labels.
import { excerpt, KletkaError } from "../../../core/errors.js";
import type { RemarkLog } from "../../../core/remarks.js";
import type { Line } from "../../../core/text.js";
import type { BoardSize } from "../../cells.js";
import { namesPlay } from "../small-words.js";
import { fieldsOf } from "./fields.js";
import { columnLabels } from "./labels.js";
import { type CutLine, cutLine, signOf, spell, wordsOf } from "./pieces.js";
import { usualMeanings } from "./signs.js";

const CAPTION = /(?<=[\p{L}\d][\s,;|"]{1,20})\p{L}{2}/u;
const LONGEST_HEADER = 400;

/** Cuts the notes off, and tells of each. One that names a cell or an outcome may change the board, so it is refused. */
export function withoutNotesColumn(
  board: BoardSize,
  lines: readonly Line[],
  letters: string,
  log: RemarkLog,
): readonly Line[] {
  const top = lines.findIndex((line) => labelsBeforeCaption(board, line, letters));
  if (top < 0) return lines;
  const labels = labelsBeforeCaption(board, lines[top]!, letters)!;
  const fields = fieldsOf(labels.line).length - 1;
  const rowCount = labels.count === board.width ? board.height : board.width;
  const hasRule = /^[\s|:+-]*--[\s|:+-]*$/.test(lines[top + 1]?.text ?? "");
  const table = lines.slice(top, top + 1 + Number(hasRule) + rowCount);
  const starts = table.map((line, index) =>
    index === 0 ? labels.line.text.length : noteStart(cutLine(line), fields, labels.count),
  );
  const notes = table.map((line, index) => ({ ...line, text: line.text.slice(starts[index]) }));
  // A mark under the caption means that the labels do not stand over their columns.
  const opensWithMark = (note: Line): boolean => {
    const { marks } = cutLine({ ...note, text: note.text.split(/[,;|\t]/, 1)[0]! });
    return marks.length === 1 && usualMeanings(signOf(marks[0]!)) !== undefined;
  };
  if (notes.some(opensWithMark)) return lines;
  for (const [index, { text, number }] of notes.entries()) {
    const note = text.replace(/[,;|\t"]/g, " ").trim();
    if (index > 0 && namesPlay(note))
      throw new KletkaError("note-names-play", { text: excerpt(note) }, { line: number });
    if (/[\p{L}\d]/u.test(note)) log.skip({ text: note, number });
  }
  const kept = table.map((line, index) => {
    const text = line.text.slice(0, starts[index]);
    const isCut = text !== line.text || fieldsOf(cutLine(line)).length > fields;
    return { ...line, text: isCut && !/^\s*\|.*\|\s*$/.test(line.text) ? text.replace(/[,;|\t] *"?$/, "") : text };
  });
  return lines.toSpliced(top, table.length, ...kept);
}

/** The start of a line that has a board's column labels and then a word. */
function labelsBeforeCaption(board: BoardSize, line: Line, letters: string): { line: CutLine; count: number } | null {
  const end = line.text.slice(0, LONGEST_HEADER).search(CAPTION);
  if (end < 0) return null;
  const start = cutLine({ ...line, text: line.text.slice(0, end) });
  const count = columnLabels(board, start, letters)?.labels.length ?? 0;
  const isSpaced = count > 3 && wordsOf(start).length >= count;
  return isSpaced && [board.width, board.height].includes(count) ? { line: start, count } : null;
}

/** After as many fields as stand before the caption or, where only spaces part the cells, after a full row of them. */
function noteStart(row: CutLine, fields: number, cells: number): number {
  if (fields > 0) return Math.min(fieldsOf(row)[fields - 1]?.end ?? row.text.length, row.text.length);
  const note = wordsOf(row).find((word, index) => index >= cells && /^\p{L}./u.test(spell(word)));
  return note ? note[0]!.column - 1 : row.text.length;
}
