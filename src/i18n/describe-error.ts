import type { ErrorData, Place } from "../core/errors.js";
import { CYRILLIC_LETTERS, LATIN_LETTERS } from "../core/letters.js";
import { ERROR_MESSAGES } from "./errors/index.js";
import { places } from "./places.js";
import { type Language, type Translate, translator } from "./translate.js";

export function lettersFor(language: Language): string {
  return language === "ru" ? CYRILLIC_LETTERS : LATIN_LETTERS;
}

/** Puts an error in words: its place, then its cause. Cells are named in `letters`. */
export function describeError(
  error: ErrorData,
  language: Language = "en",
  letters: string = lettersFor(language),
): string {
  const t = translator(language);
  const message = Object.hasOwn(ERROR_MESSAGES, error.code) ? ERROR_MESSAGES[error.code] : undefined;
  const params = Object.entries(error.params).map(([name, value]) => [
    name,
    /cells?$/i.test(name) ? reletter(String(value), letters) : value,
  ]);
  const cause = message ? t(message, Object.fromEntries(params)) : error.code;
  const place = describePlace(error.place, t);
  return place ? `${place}: ${cause}` : cause;
}

function describePlace({ file, line, column, field }: Place, t: Translate): string {
  return [
    file === "-" ? t(places.standardInput) : file,
    line && t(places.line, { line }),
    column && t(places.column, { column }),
    field && t(places.field, { field }),
  ]
    .filter(Boolean)
    .join(", ");
}

function reletter(cells: string, letters: string): string {
  return cells.replace(/[a-z](?=\d)/g, (letter) => letters[LATIN_LETTERS.indexOf(letter)] ?? letter);
}
