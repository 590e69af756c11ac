import type { Move } from "../position.js";
import { canJump, type Rules } from "../rules.js";
import { crossedJump, DASH, jumpThrough, withoutTrapMark } from "./move.js";
import { isPoint, NAME } from "./point.js";

/** In a `short` move, `from` may be a part of a point's name, or nothing. */
export type LineToken = { readonly start: number; readonly end: number } & (
  | ({ readonly type: "move"; readonly short?: true } & Move)
  /** `dots` marks a Black move, as in `2...`. */
  | { readonly type: "number"; readonly number: number; readonly dots: boolean }
  | { readonly type: "open" | "close" | "word" | "comment" }
);

const sticky = (source: string): RegExp => new RegExp(source, "iuy");
const GAP = "[ \\t]{0,20}";

const SIGNIFICANT = /[\p{L}\p{N}()[\]{]/gu;
const WORD = sticky(NAME);
const SECOND_HALF = sticky(
  String.raw`(${GAP}${DASH}\s{0,20})(${NAME})(?:[ \t][xх](?![\p{L}\p{N}\p{Pd}]|[:×][\p{L}\p{N}]))?`,
);
const JOINT = `[:×]|${DASH}`;
const LANDINGS = sticky(`(?:(?:${JOINT})${NAME}){1,1024}`);
/** With spaces, only joints that are all alike tell a chain from a trap's mark or a sentence. */
const SPACED_LANDINGS = sticky(String.raw`( (?:${JOINT}|[xх]) )${NAME}(?:\1${NAME}){0,1024}`);
const DOTS = sticky(`(?:${GAP}[.…]){1,6}`);

/** Splits a line of play into moves, numbers, brackets and words. Punctuation between them is passed over. */
export function* tokensOf(rules: Rules, text: string, from = 0): Generator<LineToken> {
  for (let offset = from; ; ) {
    const found = matchAt(SIGNIFICANT, text, offset);
    if (!found) return;
    const token = tokenAt(rules, text, found.index);
    yield token;
    offset = token.end;
  }
}

function tokenAt(rules: Rules, text: string, start: number): LineToken {
  const symbol = text[start]!;
  if ("([".includes(symbol)) return { type: "open", start, end: start + 1 };
  if (")]".includes(symbol)) return { type: "close", start, end: start + 1 };
  if (symbol === "{") return { type: "comment", start, end: text.indexOf("}", start) + 1 || text.length };

  const word = matchAt(WORD, text, start)![0];
  const end = start + word.length;
  if (text[start - 1] === "@" && isDrop(rules, word))
    return { type: "move", from: null, to: word, start: start - 1, end };
  const jump = canJump(rules) && jumpAt(rules, word, text, end);
  if (jump) return { type: "move", ...jump.move, start, end: end + jump.length };
  const [rest, dash, to] = matchAt(SECOND_HALF, text, end) ?? [];
  if (rest && isMove(rules, word, dash!, to!))
    return { type: "move", from: word, to: to!, start, end: end + rest.length };
  const dots = /^\d{1,9}$/.test(word) ? matchAt(DOTS, text, end)?.[0] : undefined;
  if (dots === undefined) return { type: "word", start, end };
  return { type: "number", number: Number(word), dots: dots.trim() !== ".", start, end: end + dots.length };
}

/** What follows an `@` is a point, or a slip for one. In prose it may be a part of an address. */
const isDrop = (rules: Rules, word: string): boolean =>
  isPoint(rules, withoutTrapMark(rules, word)) || /^\p{L}?\d*$/u.test(word);

/** Two points with a dash between them are left to be read as a step, which covers a single jump too. */
function jumpAt(rules: Rules, word: string, text: string, end: number): { move: Move; length: number } | null {
  const [rest = "", spaced] = matchAt(LANDINGS, text, end) ?? matchAt(SPACED_LANDINGS, text, end) ?? [];
  const points = (word + rest).split(spaced ?? new RegExp(JOINT, "u"));
  const isOnBoard = (spaced ? points : [word]).every((point) => isPoint(rules, point));
  if (isOnBoard && (points.length > 2 || /^ ?[:×xх]/iu.test(rest)))
    return { move: jumpThrough(points), length: rest.length };
  const move = crossedJump(rules, word);
  return move && { move, length: 0 };
}

/** Prose has dashes too. A slip of a move has no spaces round its dash, and no word or year on either side. */
function isMove(rules: Rules, from: string, dash: string, to: string): boolean {
  const strangers = [from, withoutTrapMark(rules, to)].filter((end) => !isPoint(rules, end));
  if (strangers.length === 0) return true;
  if (dash !== dash.trim()) return false;
  if (strangers.length === 1) return !/^\p{L}{2,}$/u.test(strangers[0]!);
  return strangers.every((end) => /^\p{L}\d*$/u.test(end));
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
