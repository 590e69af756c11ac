// One of the page's own links, which holds the whole puzzle as a code.
import { findPageLink } from "../../../core/links.js";
import type { Line } from "../../../core/text.js";
import { draftFromCode } from "../code.js";
import type { PuzzleForm } from "./form.js";

function codeIn({ text }: Line): string | undefined {
  const link = findPageLink(text);
  return link?.path[0] === "solitaire" ? link.query.p : link?.query.puzzle;
}

export const kletkaLink: PuzzleForm = {
  begins: ([line]) => Boolean(codeIn(line!)),
  read: ([line]) => [draftFromCode(codeIn(line!)!), 1],
};
