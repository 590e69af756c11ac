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

/** A side with nothing on the board. */
const NOBODY = /^[\p{Pd}−]$/u;
/** The plus may have become a space on its way through a link. */
const HAND = /(?:\+ ?|(?<=\S [wb] ))(\d{1,4})[\s.]*$/i;

const pointsOf = ({ white, black }: Position): string => `${white.join(",") || "-"}/${black ?? "-"}`;
const handOf = ({ hand }: Position): string => (hand ? ` +${hand}` : "");

/** The pieces alone, as in `5,6,7/9` or `1,A/3 +5`. */
export function formatPlacement(position: Position): string {
  return pointsOf(position) + handOf(position);
}

/** A position as `parsePosition` reads it: White's points, Black's, and the side to move. */
export function formatPosition(position: Position): string {
  checkPositionForm(position);
  return `${pointsOf(position)} ${position.toMove[0]}${handOf(position)}`;
}

/** Reads a position such as `1,A,3/5 w` or `-/- w +7`. The side to move is required unless `toMove` supplies it. */
export function parsePosition(rules: Rules, text: string, toMove?: Side): Position {
  const body = withoutTitle(withoutFences(tidyText(text)).trim());
  const [left = "", right = "", extra] = body.split("/", 3);
  const tail = right.replace(/\s+/g, " ");
  const [black, sideWord, ...rest] = wordsIn(tail.replace(HAND, ""));
  if (black === undefined || extra !== undefined || rest.length > 0) {
    throw new KletkaError("bad-hunt-position", { text: excerpt(body) });
  }
  const pieces = {
    white: NOBODY.test(left.trim()) ? [] : wordsIn(left).map((name) => parsePoint(rules, name)),
    black: NOBODY.test(black) ? null : parsePoint(rules, black),
    hand: Number(HAND.exec(tail)?.[1] ?? 0),
  };
  const side = sideWord === undefined ? toMove : SIDE_WORDS.find(([pattern]) => pattern.test(sideWord))?.[1];
  if (side === undefined) throw new KletkaError("no-side-to-move", { text: excerpt(body) });
  return createPosition(rules, { ...pieces, toMove: side });
}

function withoutTitle(text: string): string {
  const lineEnd = text.indexOf("\n");
  return lineEnd >= 0 && lineEnd < text.indexOf("/") ? text.slice(lineEnd).trim() : text;
}
