import type { ErrorData, ErrorParams, Place } from "../core/errors.js";
import { CYRILLIC_LETTERS, LATIN_LETTERS } from "../core/letters.js";
import { harmless } from "../core/text.js";
import { withCast } from "./cast.js";
import { legendWords } from "./legends.js";
import { places } from "./places.js";
import { type Catalogue, type Language, type Message, type Translate, translator } from "./translate.js";

export function lettersFor(language: Language): string {
  return language === "ru" ? CYRILLIC_LETTERS : LATIN_LETTERS;
}

/** Puts an error in the words of `catalogue`. */
export function describeFrom(catalogue: Catalogue, error: ErrorData, language: Language, letters: string): string {
  const message = Object.hasOwn(catalogue, error.code) ? catalogue[error.code] : undefined;
  return describe(error, message, translator(language), letters);
}

/** A legend such as `o=miss blank=unknown`, in the reader's language. */
export function describeLegend(legend: string, t: Translate): string {
  const words: Catalogue = legendWords;
  return legend.replace(/(?<==)[a-z]+|\bblank(?==)/g, (word) => (Object.hasOwn(words, word) ? t(words[word]!) : word));
}

function describe(data: ErrorData, message: Message | undefined, t: Translate, letters: string): string {
  const params = Object.entries(relettered(data.params, letters)).map(([name, value]) => [
    name,
    /legend$/i.test(name) ? describeLegend(String(value), t) : value,
  ]);
  const cause = message ? withCast(t, data.params.cast)(message, Object.fromEntries(params)) : data.code;
  const place = describePlace(data.place, t);
  return place ? `${place}: ${cause}` : cause;
}

function describePlace({ file, line, column, field }: Place, t: Translate): string {
  return [
    file === "-" ? t(places.standardInput) : file && harmless(file),
    line && t(places.line, { line }),
    column && t(places.column, { column }),
    field && t(places.field, { field: harmless(field) }),
  ]
    .filter(Boolean)
    .join(", ");
}

/** Puts the parameters that name cells in the reader's letters, and those that name columns, as `axis` tells. */
export function relettered(params: ErrorParams, letters: string): ErrorParams {
  const own = (letter: string): string => letters[LATIN_LETTERS.indexOf(letter)] ?? letter;
  const entries = Object.entries(params).map(([name, value]) => {
    if (/cells?$/i.test(name)) return [name, String(value).replace(/[a-z](?=\d)/g, own)];
    return [name, params.axis === "column" && /line$/i.test(name) ? own(String(value)) : value];
  });
  return Object.fromEntries(entries);
}
