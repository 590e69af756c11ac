import { excerpt, KletkaError } from "../../../core/errors.js";
import { tidyText } from "../../../core/text.js";
import { OUTCOMES } from "../../answer.js";
import type { GridMark } from "../../position.js";
import { foldWord, outcomeOfText } from "../outcome-words.js";
import { cutLine, signOf } from "./pieces.js";
import { BLANK, GRID_MARKS } from "./signs.js";

export type Meaning = GridMark | "ship" | "water";

/** What the user says that marks mean. */
export type Legend = ReadonlyMap<string, Meaning>;

const MEANING_WORDS: readonly (readonly [RegExp, Meaning])[] = [
  [/^(?:unknown|unshot|untried|unexplored|неизвестно|закрыто)$/u, "unknown"],
  [/^(?:struck|hit-or-sunk|ранен-или-убит)$/u, "struck"],
  [/^(?:water|empty|sea|вода|пусто|море)$/u, "water"],
  [/^(?:ships?|корабл[ьи]|палуба)$/u, "ship"],
];
const BLANK_WORD = /^(?:blank|space|пробел|пустая|''|"")?$/iu;

const MARKS_FIRST = /\s*(\S{0,60}?)(?: ?[=:→] ?| [-–—] | is | )(\p{L}[\p{L}-]{2,23})(?![^\s.])\.?/uy;
const WORD_FIRST = /\s*(\p{L}{3,24}) ?[=:] ?(\S{1,60})/uy;
const LONGEST_LEGEND = 1000;

/** Reads `🟦=unknown ⚪=miss`, or the marks alone in order: unknown, miss, hit and sunk, or else water and ship. */
export function parseLegend(text: string, kind: "position" | "fleet"): Legend {
  const tidy = tidyText(text).trim();
  const entries = tidy.length <= LONGEST_LEGEND ? (entriesOf(tidy) ?? inOrder(tidy, kind)) : null;
  if (!entries) throw new KletkaError("bad-legend", { text: excerpt(tidy) });
  const legend = new Map<string, Meaning>();
  for (const [marks, meaning] of entries) {
    for (const mark of marks) {
      if ((legend.get(mark) ?? meaning) !== meaning) throw new KletkaError("mark-twice", { text: mark });
      legend.set(mark, meaning);
    }
  }
  return legend;
}

/** The key that stands beside a grid, such as “X = hit, O = miss”. Null for any other line. */
export function legendInLine(text: string): Legend | null {
  if (text.length > LONGEST_LEGEND || !/\p{L}{3}/u.test(text)) return null;
  const body = text.replace(/^\s*(?:legend|key|где|обозначения):? /iu, "").trim();
  const entries = entriesOf(body.replace(/^\((.*)\)$/, "$1"));
  if (!entries?.every(([marks]) => marks.length === 1 && !meaningOf(marks[0]))) return null;
  const isExplicit = /[=:]| [-–—] /.test(body);
  const named = entries.filter(([[mark]]) => mark !== BLANK);
  return named.length > (isExplicit ? 0 : 1) ? new Map(entries.map(([[mark], meaning]) => [mark!, meaning])) : null;
}

/** A legend as `parseLegend` reads it. `written` has each mark as the user wrote it. */
export function formatLegend(legend: Legend, written: ReadonlyMap<string, string>): string {
  const order: readonly Meaning[] = [...GRID_MARKS, "water", "ship"];
  return [...legend]
    .sort(([, a], [, b]) => order.indexOf(a) - order.indexOf(b))
    .map(([mark, meaning]) => `${mark === BLANK ? "blank" : written.get(mark)!.replaceAll(" ", "")}=${meaning}`)
    .join(" ");
}

function entriesOf(text: string): [string[], Meaning][] | null {
  const spaced = text.replace(/[\s,;]+/g, " ").trimEnd();
  const entries: [string[], Meaning][] = [];
  for (let offset = 0; offset < spaced.length; ) {
    const match = (pattern: RegExp): RegExpExecArray | null =>
      Object.assign(pattern, { lastIndex: offset }).exec(spaced);
    const [first, second] = [match(MARKS_FIRST), match(WORD_FIRST)];
    const found = [
      { length: first?.[0].length, marks: first?.[1], meaning: meaningOf(first?.[2]) },
      { length: second?.[0].length, marks: second?.[2], meaning: meaningOf(second?.[1]) },
    ].find(({ meaning }) => meaning);
    if (!found) return null;
    entries.push([marksIn(found.marks!), found.meaning!]);
    offset += found.length!;
  }
  return entries;
}

function inOrder(text: string, kind: "position" | "fleet"): [string[], Meaning][] | null {
  const marks = marksIn(text);
  const meanings: readonly Meaning[] = kind === "fleet" ? ["water", "ship"] : ["unknown", ...OUTCOMES];
  const fits = marks.length > 1 && marks.length <= meanings.length && !text.includes("=");
  return fits ? marks.map((mark, index) => [[mark], meanings[index]!]) : null;
}

function marksIn(text: string): string[] {
  const bare = text.replace(/^['“«](.+)['”»]$/u, "$1");
  return BLANK_WORD.test(bare) ? [BLANK] : cutLine({ text: ` ${bare}`, number: 1 }).marks.map(signOf);
}

function meaningOf(word = ""): Meaning | undefined {
  return MEANING_WORDS.find(([pattern]) => pattern.test(foldWord(word)))?.[1] ?? outcomeOfText(word);
}
