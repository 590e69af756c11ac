import { at } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import type { Line } from "../../core/text.js";
import type { Position } from "../position.js";
import { canJump, type Rules } from "../rules.js";
import { type LineToken, tokensOf } from "./line-tokens.js";
import { isPoint } from "./point.js";
import { parsePosition } from "./position.js";

/** What may stand above the moves: a title line, then a line with the starting position. */
interface Heading {
  readonly position: Position | undefined;
  readonly title: Line | undefined;
  /** Where the moves begin. */
  readonly end: number;
}

const POSITION_LINE = /^[\p{L}\p{N}_,;\s]+\//u;

const DATE = /^(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?!\d)/;

const RESULT =
  /(?<=[\s,;.])\(?(1 ?[\p{Pd}:] ?0|0 ?[\p{Pd}:] ?1|(?:½|1\/2) ?[\p{Pd}:] ?(?:½|1\/2)|\*)(?:(?<=\([^(]*)\))?\.?$/u;
const RESULT_LENGTH = 20;

export function readHeading(rules: Rules, text: string): Heading {
  let line = lineAfter(text, 0);
  const second = lineAfter(text, line.end);
  const undated = line.text.replace(DATE, "");
  const numberOf = ({ start }: { start: number }): number => text.slice(0, start).split("\n").length;
  const isTitled = !isPositionLine(rules, undated) && isTitle(rules, undated, second.text);
  const title = isTitled && line.text.trim() ? { text: line.text, number: numberOf(line) } : undefined;
  if (isTitled) line = second;
  if (!isPositionLine(rules, line.text)) return { position: undefined, title, end: line.start };
  return { position: at({ line: numberOf(line) }, () => parsePosition(rules, line.text)), title, end: line.end };
}

/** A score such as `0-1` at the very end. On a board with points of those names, it is a move. */
export function closingResult(rules: Rules, text: string): { text: string; start: number } | undefined {
  const from = Math.max(text.trimEnd().length - RESULT_LENGTH, 0);
  const match = RESULT.exec(text.slice(from, from + RESULT_LENGTH).trimEnd());
  const moveLike = canJump(rules) ? /^\d ?[\p{Pd}:]/u : /^\d ?\p{Pd}/u;
  if (!match || (moveLike.test(match[1]!) && isPoint(rules, "0") && isPoint(rules, "1"))) return undefined;
  return { text: match[1]!, start: from + match.index };
}

/** Whether a word could be a mistyped move: it has a digit, or is two points run together. */
export function resemblesMove(rules: Rules, word: string): boolean {
  if (/\d/.test(word)) return true;
  for (let cut = 1; cut < word.length && cut <= LIMITS.huntNameLength; cut++) {
    if (isPoint(rules, word.slice(0, cut)) && isPoint(rules, word.slice(cut))) return true;
  }
  return false;
}

function lineAfter(text: string, offset: number): { text: string; start: number; end: number } {
  const start = text.length - text.slice(offset).trimStart().length;
  const end = text.indexOf("\n", start) + 1 || text.length;
  return { text: text.slice(start, end), start, end };
}

function isPositionLine(rules: Rules, line: string): boolean {
  if (/^\p{Pd} ?\//u.test(line)) return true;
  const first = /^[\p{L}\p{N}_]+/u.exec(line)?.[0];
  return first !== undefined && isPoint(rules, first) && POSITION_LINE.test(line);
}

/** A title does not begin like a move. Nor does it hold a numbered one, unless the next line starts the numbers again. */
function isTitle(rules: Rules, line: string, nextLine: string): boolean {
  const [first, second] = tokensOf(rules, line);
  if (!first) return true;
  if (first.type !== "word" || beginsLikeMove(rules, line, first, second)) return false;
  const [opening] = tokensOf(rules, nextLine);
  let previous = first as LineToken;
  for (const token of tokensOf(rules, line)) {
    if (previous.type === "number" && token.type === "move") {
      return opening?.type === "number" && opening.number <= previous.number && !(opening.dots && !previous.dots);
    }
    previous = token;
  }
  return true;
}

/** "A game of mine" and "1870 revisited" go on in words, and a mistyped move does not. */
function beginsLikeMove(rules: Rules, line: string, first: LineToken, second: LineToken | undefined): boolean {
  const doubtful = ({ type, start, end }: LineToken): boolean => {
    const word = line.slice(start, end);
    return type !== "word" || isPoint(rules, word) || resemblesMove(rules, word);
  };
  return doubtful(first) && (second === undefined || doubtful(second));
}
