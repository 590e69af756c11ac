import { findPageLink } from "../../core/links.js";
import { packText, unpackText } from "./packing.js";
import type { ProblemSet } from "./set-file.js";
import { formatSet, parseSet } from "./set-file.js";

export const packSet = (set: ProblemSet): string => packText(formatSet(set));

export const unpackSet = (packed: string): ProblemSet => parseSet(unpackText(packed));

/** Reads a set's file, or any text with a link to a set in it. */
export function readSet(text: string): ProblemSet {
  const packed = text.includes('"problems"') ? undefined : findPageLink(text)?.query.set;
  return packed === undefined ? parseSet(text) : unpackSet(packed);
}
