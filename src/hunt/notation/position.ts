import { excerpt, KletkaError } from "../../core/errors.js";
import { withoutFences } from "../../core/markdown.js";
import { tidyText } from "../../core/text.js";
import { checkPositionForm, createPosition, type Position } from "../position.js";
import type { Rules, Side } from "../rules.js";
import { parsePoint } from "./point.js";

/** A lone «б» is left out: it could stand for «белые», or be the Cyrillic spelling of `b`. */
const SIDE_WORDS: readonly (readonly [RegExp, Side])[] = [
  [/^(w|white|белые|белых)$/iu, "white"],
  [/^(b|black|ч|ч[её]рны[ех])$/iu, "black"],
];

const wordsIn = (text: string): string[] => text.split(/[\s,;.]+/).filter(Boolean);

/** The points alone, as in `5,6,7/9`. */
export function formatPlacement({ white, black }: Position): string {
  return `${white.join(",")}/${black}`;
}

export function formatPosition(position: Position): string {
  checkPositionForm(position);
  return `${formatPlacement(position)} ${position.toMove[0]}`;
}

/** Reads a position such as `1,A,3/5 w`. The side to move is required unless `toMove` supplies it. */
export function parsePosition(rules: Rules, text: string, toMove?: Side): Position {
  const body = withoutTitle(withoutFences(tidyText(text)).trim());
  const [left = "", right = "", extra] = body.split("/", 3);
  const [black, sideWord, ...rest] = wordsIn(right);
  if (black === undefined || extra !== undefined || rest.length > 0) {
    throw new KletkaError("bad-hunt-position", { text: excerpt(body) });
  }
  const pieces = { white: wordsIn(left).map((name) => parsePoint(rules, name)), black: parsePoint(rules, black) };
  const side = sideWord === undefined ? toMove : SIDE_WORDS.find(([pattern]) => pattern.test(sideWord))?.[1];
  if (side === undefined) throw new KletkaError("no-side-to-move", { text: excerpt(body) });
  return createPosition(rules, { ...pieces, toMove: side });
}

function withoutTitle(text: string): string {
  const lineEnd = text.indexOf("\n");
  return lineEnd >= 0 && lineEnd < text.indexOf("/") ? text.slice(lineEnd).trim() : text;
}
