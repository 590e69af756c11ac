// A fleet in words: `1 cruiser, two destroyers and 3 submarines`, `2 ships of length 3` or «два трёхпалубных».
import { excerpt, KletkaError } from "../../core/errors.js";
import { usualSize } from "../../sea/notation/ship-names.js";

const NUMBERS = [
  "one|an?|один|одна|одно",
  "two|дв[ае]",
  "three|три",
  "four|четыре",
  "five|пять",
  "six|шесть",
  "seven|семь",
  "eight|восемь",
  "nine|девять",
  "ten|десять",
];
const NUMBER_WORDS = NUMBERS.map((words) => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, "gu"));

const CELLS = "(?:cells?|squares?|segments?|long|клет\\p{L}+|палуб[аы]?)";
/** A length that is spelt out, which counts for more than a name. */
const LENGTH = new RegExp(
  [
    `\\(?(?:of )?(?:length|size|длин\\p{L}+|по|из) (\\d\\d?)(?: ${CELLS})?\\)?`,
    `\\((\\d\\d?)(?: ${CELLS})?\\)`,
    `\\(1[x×х](\\d\\d?)\\)`,
    `(?:of )?(\\d\\d?)[ -]${CELLS}(?!\\p{L})`,
    "(\\d\\d?)-?х?[ -]?(?:deck(?:er)?s?|(?<=[-х\\d] ?)(?<! )(?:палуб|клеточ)н\\p{L}+)",
  ].join("|"),
  "u",
);
const PLAIN_SHIP = /(?<!\p{L})(?:ships?|корабл\p{L}+)(?!\p{L})/gu;
const PIECES = /(?<=\d) ?шт(?:\.|ук\p{L}?)?/u;
const COUNTED = /^(?:(\d\d?) ?(?:[x×х*](?!\p{L}))? ?)?(\D*?)(?: ?(?:[:=×*–—-]|(?<!\p{L})[xх]) ?(\d\d?))?$/u;

/** The lengths that one phrase names, or null if it is not understood. */
function shipsIn(phrase: string): number[] | null {
  const text = NUMBER_WORDS.reduce((soFar, words, index) => soFar.replace(words, String(index + 1)), phrase);
  const stated = LENGTH.exec(text)?.slice(1).find(Boolean);
  const rest = text.replace(LENGTH, " ").replace(PIECES, "").replace(/ +/g, " ").trim();
  const [whole, before, words = "", after] = COUNTED.exec(rest) ?? [];
  const name = words.replace(PLAIN_SHIP, "").trim();
  const usual = usualSize(words) ?? usualSize(name);
  const length = Number(stated ?? usual);
  if (whole === undefined || !length || (before && after) || (name && !usual)) return null;
  return new Array<number>(Number(before ?? after ?? 1)).fill(length);
}

function phrasesIn(text: string): string[] {
  return text
    .slice(0, 400)
    .toLowerCase()
    .replace(/["*]{2}|"|\.\s*$|^\s*[-•]/g, "")
    .replace(/\s+/g, " ")
    .split(/[,;+|&]| and | и /)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** Whether a line says nothing but which ships there are, and how many. */
export function isFleetInWords(text: string): boolean {
  const phrases = phrasesIn(text);
  // “Battleships” alone is the puzzle's title.
  const isTitle = phrases.length === 1 && /^(?:battle ?ships?|boats)(?:\W+\d+\W*)?$/.test(phrases[0]!);
  return phrases.length > 0 && !isTitle && phrases.every(shipsIn);
}

export function readFleetWords(text: string): number[] {
  return phrasesIn(text).flatMap((phrase) => {
    const ships = shipsIn(phrase);
    if (!ships) throw new KletkaError("not-a-fleet", { text: excerpt(phrase) });
    return ships;
  });
}
