import { excerpt, KletkaError } from "../../core/errors.js";
import { CYRILLIC_LETTERS, LATIN_LETTERS } from "../../core/letters.js";
import { LIMITS } from "../../core/limits.js";
import { perRules, type Rules } from "../rules.js";

/** What a point's name is made of. Everything else is free to be punctuation. */
export const NAME = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*`;

/** A name may be typed in the other script: by its letters' places in the alphabet (Б for B), or by their looks. */
const SCRIPT_PAIRS = [
  [LATIN_LETTERS, CYRILLIC_LETTERS],
  ["abcehkmoptxy", "авсенкмортху"],
] as const;

/** Room for an accent or two on every letter of the longest name. */
const LONGEST_SPELLING = 4 * LIMITS.huntNameLength;

export function foldName(name: string): string {
  const lower = name.trim().toLowerCase();
  // Normalizing takes quadratic time on a long run of accents, and no point has a name that long.
  return lower.length > LONGEST_SPELLING ? lower : lower.normalize("NFC");
}

function inOtherScript(name: string, [latin, cyrillic]: readonly [string, string]): string {
  return [...name].map((char) => cyrillic[latin.indexOf(char)] ?? latin[cyrillic.indexOf(char)] ?? char).join("");
}

const spellingsOf = perRules((rules) => {
  const names = Object.keys(rules.points);
  const spellings = new Map<string, Set<string>>();
  for (const name of names) {
    for (const pair of SCRIPT_PAIRS) {
      const spelling = inOtherScript(foldName(name), pair);
      spellings.set(spelling, (spellings.get(spelling) ?? new Set<string>()).add(name));
    }
  }
  for (const name of names) spellings.set(foldName(name), new Set([name]));
  return spellings;
});

export function isPoint(rules: Rules, text: string): boolean {
  return spellingsOf(rules).has(foldName(text));
}

/** The point that `text` names, in any letter case and in either script. */
export function parsePoint(rules: Rules, text: string): string {
  const [point, rival] = spellingsOf(rules).get(foldName(text)) ?? [];
  if (point === undefined) throw new KletkaError("unknown-point", { point: excerpt(text) });
  if (rival !== undefined) throw new KletkaError("ambiguous-point", { text: excerpt(text), one: point, other: rival });
  return point;
}
