// The grammar of an answer. What its parts add up to is in `answers.ts`.
import { KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import type { RemarkLog } from "../../core/remarks.js";
import type { ShotOutcome } from "../answer.js";
import type { Rules } from "../rules.js";
import { foldWord, outcomeOfSign, outcomeOfWord } from "./outcome-words.js";
import { nameAhead, type ShipNames } from "./ship-names.js";
import { wordSet } from "./small-words.js";
import type { Tokens } from "./tokens.js";

/** What the words of one text are read against. */
export interface AnswerContext {
  readonly rules: Rules | undefined;
  readonly names: ShipNames;
  readonly log: RemarkLog;
}

/** One outcome as it was written, such as `2 hit (4, 3)` or `sunk 2`. */
export interface AnswerPart {
  readonly outcome: ShotOutcome;
  readonly count?: number;
  /** A bare number after the word: a size in “sunk 2”, but a total in «мимо 2, убил 1». */
  readonly number?: number;
  readonly sizes: readonly number[];
}

/** Words that add nothing, as in “that's a miss” and “you sank my battleship”. */
const FILLERS = wordSet(
  "a an the it that this is was s you ve have i my your and ship это ты вы я и в мой мою моего твой твою корабль",
);
const NEGATIONS = wordSet("no not didn isn wasn не");
const MOST_FILLERS = 5;

export function readParts(tokens: Tokens, shots: number, context: AnswerContext): AnswerPart[] {
  const parts: AnswerPart[] = [];
  do {
    parts.push(readPart(tokens, shots, context, parts[0]));
    tokens.skip(shots > 1 ? ",;/" : ",;");
    // “Hit! Sunk!”
    if (tokens.isSign(".!+&-") && outcomeOfWord(tokens.peek(1))) tokens.take();
  } while (parts.length <= LIMITS.salvoShots && continues(tokens, shots));
  return parts;
}

/** Whether an answer in words comes next, or one emoji that stands for an answer. */
export function startsAnswer(tokens: Tokens): boolean {
  const ahead = fillersAhead(tokens, nameAhead(tokens, fillersAhead(tokens)).length + fillersAhead(tokens));
  return (
    isTotal(tokens) ||
    outcomeOfWord(tokens.peek(ahead)) !== undefined ||
    negatedAt(tokens, ahead) > 0 ||
    (tokens.done && outcomeOfSign(tokens.peek().emoji ?? "") !== undefined)
  );
}

function continues(tokens: Tokens, shots: number): boolean {
  if (outcomeOfWord(tokens.peek(fillersAhead(tokens)))) return true;
  if (shots === 1) return isTotal(tokens);
  const isJoined = ["and", "и"].includes(foldWord(tokens.peek().text)) && isTotal(tokens, 1);
  if (isJoined) tokens.take();
  return isCount(tokens) || signAhead(tokens) !== undefined;
}

function readPart(tokens: Tokens, shots: number, context: AnswerContext, first: AnswerPart | undefined): AnswerPart {
  const named = context.names.take(tokens, fillersAhead(tokens));
  const count = isCount(tokens) ? Number(tokens.take().text) : undefined;
  const outcome = takeOutcome(tokens, shots, context.log);
  const sizes = named === undefined ? [] : [named];
  if (outcome !== "miss" && sizes.length === 0) sizes.push(...takeSizes(tokens, context.names));
  const isCounted = count !== undefined || first?.count !== undefined;
  if (shots > 1) return { outcome, count, sizes, ...(!isCounted && takeNumberAfter(tokens, outcome, sizes, context)) };
  const size = outcome !== "miss" && sizes.length === 0 ? takeLoneSize(tokens, outcome, context.rules) : undefined;
  return { outcome, count, sizes: size === undefined ? sizes : [size] };
}

function takeOutcome(tokens: Tokens, shots: number, log: RemarkLog): ShotOutcome {
  const first = tokens.peek();
  const ahead = fillersAhead(tokens);
  const negated = negatedAt(tokens, ahead);
  const said = negated > 0 ? "miss" : outcomeOfWord(tokens.peek(ahead));
  if (said) {
    if (negated > 0)
      log.add("answer-read", { text: tokens.textBetween(first, tokens.peek(negated)), outcome: said }, tokens.place());
    for (let taken = 0; taken <= (negated || ahead); taken++) tokens.take();
    return said;
  }
  const emoji = shots === 1 ? outcomeOfSign(first.emoji ?? "") : undefined;
  const outcome = signAhead(tokens) ?? emoji;
  if (!outcome) {
    if (tokens.done) throw new KletkaError("answer-missing", {}, tokens.place());
    throw new KletkaError("not-an-answer", { text: tokens.quote() }, tokens.place());
  }
  const isSign = signAhead(tokens) !== undefined;
  log.add("answer-read", { text: isSign ? first.text.toLowerCase() : first.emoji!, outcome }, tokens.place());
  if (isSign) tokens.take();
  else tokens.takeEmoji();
  return outcome;
}

/** A lone letter such as `m` or `x`, which does not begin a cell. */
function signAhead(tokens: Tokens): ShotOutcome | undefined {
  return tokens.isCell() ? undefined : outcomeOfSign(tokens.peek().text);
}

/** How far ahead the “hit” of “not a hit” is, or 0. */
function negatedAt(tokens: Tokens, distance: number): number {
  if (!NEGATIONS.has(foldWord(tokens.peek(distance).text))) return 0;
  const word = fillersAhead(tokens, distance + (tokens.isSign("'’", distance + 1) ? 3 : 1));
  return outcomeOfWord(tokens.peek(word)) === "hit" ? word : 0;
}

/** The distance to the first token from `from` on that is no filler. */
function fillersAhead(tokens: Tokens, from = 0): number {
  let distance = from;
  const isFiller = (): boolean =>
    tokens.isSign("'’", distance) || (FILLERS.has(foldWord(tokens.peek(distance).text)) && !tokens.isCell(distance));
  while (distance < from + MOST_FILLERS && isFiller()) distance++;
  return distance;
}

/** A number before a word. One before a cell, a full stop or a bracket numbers the next turn. */
const isCount = (tokens: Tokens, distance = 0): boolean =>
  tokens.peek(distance).kind === "number" && tokens.peek(distance + 1).kind === "word";
const isTotal = (tokens: Tokens, distance = 0): boolean =>
  isCount(tokens, distance) && outcomeOfWord(tokens.peek(distance + 1)) !== undefined;

/** Sizes in brackets, or ships' names. */
function takeSizes(tokens: Tokens, names: ShipNames): number[] {
  const holdsSize = tokens.peek(1).kind === "number" || nameAhead(tokens, 1).length > 0;
  if (!(tokens.isSign("(") && holdsSize)) {
    const size = names.take(tokens, fillersAhead(tokens, Number(tokens.isSign(",;:-!") && isLastName(tokens))));
    if (foldWord(tokens.peek().text) === "корабль") tokens.take();
    return size === undefined ? [] : [size];
  }
  const sizes: number[] = [];
  tokens.take();
  do {
    sizes.push(names.take(tokens) ?? Number(tokens.take().text));
    tokens.skip(",;");
  } while ((tokens.peek().kind === "number" || nameAhead(tokens).length > 0) && sizes.length <= LIMITS.salvoShots);
  if (!tokens.isSign(")")) throw new KletkaError("bracket-missing", {}, tokens.place());
  tokens.take();
  return sizes;
}

/** In “hit, cruiser” the name belongs to the hit, but in “hit, cruiser sunk” it begins the next part. */
function isLastName(tokens: Tokens): boolean {
  const from = fillersAhead(tokens, 1);
  return !outcomeOfWord(tokens.peek(from + nameAhead(tokens, from).length));
}

function takeNumberAfter(
  tokens: Tokens,
  outcome: ShotOutcome,
  sizes: number[],
  { names }: AnswerContext,
): Partial<AnswerPart> {
  const signs = Number(tokens.isSign(":-="));
  if (tokens.peek(signs).kind !== "number") return {};
  tokens.skip(":-=");
  const number = Number(tokens.take().text);
  return { number, sizes: outcome === "miss" || sizes.length > 0 ? sizes : takeSizes(tokens, names) };
}

function takeLoneSize(tokens: Tokens, outcome: ShotOutcome, rules: Rules | undefined): number | undefined {
  const isExpected = outcome === "sunk" || rules?.tellHitSize === true;
  // A spreadsheet has the size in a column of its own: `d6,sunk,2`.
  const isLastColumn = tokens.peek(2).kind === "end" || (isExpected && tokens.isSign(",;", 2));
  if (tokens.isSign(",;") && tokens.peek(1).kind === "number" && isLastColumn) tokens.take();
  if (tokens.peek().kind !== "number" || isTotal(tokens)) return undefined;
  const numbersNextShot = tokens.isSign(".)", 1) && tokens.isCell(2);
  if (!isExpected && (numbersNextShot || tokens.isCell(1) || (tokens.isSign(":|", 1) && tokens.isCell(2))))
    return undefined;
  if (numbersNextShot)
    throw new KletkaError("size-or-number", { text: tokens.peek().text.slice(0, 9) }, tokens.place());
  return Number(tokens.take().text);
}
