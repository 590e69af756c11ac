import { excerpt, KletkaError, type Place } from "../core/errors.js";
import { CYRILLIC_LETTERS, columnLetters, LATIN_LETTERS } from "../core/letters.js";
import { tidyText } from "../core/text.js";

interface Columns {
  readonly width: number;
}

/** Latin and Cyrillic letters that print alike, in the same order. */
const LATIN_TWINS = "aceopxykABCEHKMOPTXY";
const CYRILLIC_TWINS = "асеорхукАВСЕНКМОРТХУ";

/** The lookalikes that name two different columns of the usual board. */
const DOUBTFUL = "eEеЕBВ";

export const isCyrillic = (letter: string): boolean => /\p{Script=Cyrillic}/u.test(letter);

/** The letter of the other script that prints like this one, if there is one. */
export function lookalikeOf(letter: string): string | undefined {
  return LATIN_TWINS[CYRILLIC_TWINS.indexOf(letter)] ?? CYRILLIC_TWINS[LATIN_TWINS.indexOf(letter)];
}

/** The user's own alphabet replaces the usual one of its script, and leaves the other script as it is. */
export function alphabetFor(letter: string, letters: string): string {
  const own = letters.toLowerCase();
  const usual = isCyrillic(letter) ? CYRILLIC_LETTERS : LATIN_LETTERS;
  return own.includes(letter.toLowerCase()) || [...own].some((known) => usual.includes(known)) ? own : usual;
}

/** Counts from 0, and is -1 for a letter that names no column of any board. */
export function columnOfLetter(letter: string, letters: string): number {
  return columnLetters(alphabetFor(letter, letters)).indexOf(letter.toLowerCase());
}

export function isColumn({ width }: Columns, letter: string | undefined, letters: string): boolean {
  const column = letter === undefined ? -1 : columnOfLetter(letter, letters);
  return column >= 0 && column < width;
}

/** Reads an alphabet for a board's columns, such as `РЕСПУБЛИКА`, and returns it in lower case. */
export function parseLetters({ width }: Columns, text: string): string {
  const letters = tidyText(text).toLowerCase().replace(/[\s,]/g, "");
  const seen = new Set<string>();
  for (const letter of letters) {
    if (!/\p{L}/u.test(letter) || letter.length > 1) throw new KletkaError("not-a-letter", { text: excerpt(letter) });
    if (seen.has(letter)) throw new KletkaError("repeated-letter", { letter });
    seen.add(letter);
  }
  if (letters.length < width) throw new KletkaError("too-few-letters", { found: letters.length, width });
  return letters;
}

/** Watches the column letters of one text, and refuses it once mixed scripts make one of them doubtful. */
export class ScriptWatch {
  readonly #board: Columns;
  readonly #letters: string;
  readonly #scripts = new Set<boolean>();
  #doubt: { readonly letter: string; readonly place: Place } | undefined;

  constructor(board: Columns, letters: string) {
    this.#board = board;
    this.#letters = letters;
  }

  see(letter: string, place: Place): void {
    this.#scripts.add(isCyrillic(letter));
    if (!this.#doubt && this.#isDoubtful(letter)) this.#doubt = { letter, place };
    if (!this.#doubt || this.#scripts.size < 2) return;
    const script = isCyrillic(this.#doubt.letter) ? "cyrillic" : "latin";
    throw new KletkaError("mixed-scripts", { letter: this.#doubt.letter, script }, this.#doubt.place);
  }

  #isDoubtful(letter: string): boolean {
    const letters = this.#letters.toLowerCase();
    if (DOUBTFUL.includes(letter)) return true;
    if (LATIN_LETTERS.startsWith(letters) || CYRILLIC_LETTERS.startsWith(letters)) return false;
    // Another alphabet has lookalikes of its own: in РЕСПУБЛИКА, Cyrillic «а» is the last column.
    const twin = lookalikeOf(letter);
    return isColumn(this.#board, twin, letters) && columnOfLetter(twin!, letters) !== columnOfLetter(letter, letters);
  }
}
