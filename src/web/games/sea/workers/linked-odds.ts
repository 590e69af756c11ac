// A worker that `scripts/head-start.js` starts is named by the adviser's link, and counts while the page still loads.
import { KletkaError } from "../../../../core/errors.js";
import { findPageLink } from "../../../../core/links.js";
import { formatPosition, parsePosition } from "../../../../sea/notation/position.js";
import { readRulesParam } from "../../../../sea/notation/rules-param.js";
import { odds } from "../../../../sea/odds/odds.js";
import type { Odds } from "../../../../sea/odds/types.js";
import type { Position } from "../../../../sea/position.js";

/** Room to sweep the empty classic board. Anything slower is better shown as it sharpens. */
const QUICKLY = { method: "sweep", budget: { work: 1e8 } } as const;

const keyOf = (position: Position): string => JSON.stringify([position.rules, formatPosition(position)]);
let counted: { readonly key: string; readonly odds: Odds } | undefined;

export function countAhead(link: string): void {
  const query = findPageLink(link)?.query;
  if (!query?.position && !query?.rules) return;
  try {
    const position = parsePosition(readRulesParam(query.rules ?? "classic"), query.position ?? "");
    counted = { key: keyOf(position), odds: odds(position, QUICKLY) };
  } catch (error) {
    // The page reads the link too, and tells what is wrong with it.
    if (!(error instanceof KletkaError)) throw error;
  }
}

export const countedAhead = (position: Position): Odds | undefined =>
  counted && counted.key === keyOf(position) ? counted.odds : undefined;
