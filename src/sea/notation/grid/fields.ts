// Splits a line of a spreadsheet or a Markdown table, for boards and for puzzles alike.
import type { CutLine, Piece } from "./pieces.js";

export const DELIMITERS = ["|", ";", ",", "\t"];

/** What stands between two delimiters. */
export interface Field {
  readonly text: string;
  readonly marks: readonly Piece[];
  /** The column of the delimiter that closes it, or the one after the line's end. */
  readonly end: number;
}

/** The line's commonest delimiter splits it, and any other counts as a space. */
export function fieldsOf({ pieces, text }: CutLine): Field[] {
  const counts = DELIMITERS.map((delimiter) => pieces.filter(({ mark }) => mark === delimiter).length);
  const delimiter = DELIMITERS[counts.indexOf(Math.max(...counts))];
  const fields: Field[] = [];
  let marks: Piece[] = [];
  const close = (end: number): void => {
    fields.push({ text: text.slice(fields.at(-1)?.end ?? 0, end - 1), marks, end });
    marks = [];
  };
  for (const piece of pieces) {
    if (!piece.isDelimiter) marks.push(piece);
    else if (piece.mark === delimiter) close(piece.column);
  }
  close(text.length + 1);
  return fields;
}
