import { excerpt, KletkaError } from "../core/errors.js";
import type { PuzzleSign } from "./parts.js";

/** What people type or paste for each sign. */
const SPELLINGS: Readonly<Record<PuzzleSign, string>> = {
  ".": ".·•∙_-–—□⬜",
  "~": "~≈∼～wW🌊🟦",
  o: "oOоО●○⬤◯⚫",
  "<": "<‹◀◄◁◖",
  ">": ">›▶►▷◗",
  "^": "^ˆ▲△∧",
  v: "vV▼▽∨",
  "+": "+■◼⬛",
  "#": "#",
};

const SIGN_OF = new Map(
  Object.entries(SPELLINGS).flatMap(([sign, spellings]) => [...spellings].map((typed) => [typed, sign] as const)),
);

/** Word processors join three dots, and emoji carry an invisible selector. */
export const plainSigns = (text: string): string => text.replaceAll("…", "...").replace(/\ufe0e|\ufe0f/g, "");

export const signFor = (typed: string): string | undefined => SIGN_OF.get(typed);

/** A row of clues in the usual signs, without its spaces. */
export function signsIn(text: string): string {
  return [...plainSigns(text).replace(/\s/g, "")]
    .map((typed) => {
      const sign = signFor(typed);
      if (!sign) throw new KletkaError("not-a-clue", { text: excerpt(typed) });
      return sign;
    })
    .join("");
}
