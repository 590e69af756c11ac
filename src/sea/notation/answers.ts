import { KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { tidyText } from "../../core/text.js";
import { type Answer, OUTCOMES, type Outcome, outcomeOf } from "../answer.js";
import { type Token, Tokens } from "./tokens.js";

const WORDS: Readonly<Record<Outcome, string>> = {
  miss: "miss misses missed мимо промах промаха промахи промахов",
  hit: "hit hits ранил ранила ранили ранен ранена ранено ранены попал попала попали попадание попадания попаданий",
  sunk: `sunk sank sink sinks sinking sinkings killed убил убила убили убит убита убито убиты
    потопил потопила потопили потоплен потоплена потоплено потоплены потопление потопления потоплений`,
};

const OUTCOME_OF_WORD = new Map(
  OUTCOMES.flatMap((outcome) => WORDS[outcome].split(/\s+/).map((word) => [word, outcome] as const)),
);

export function outcomeOfWord({ kind, text }: Token): Outcome | undefined {
  return kind === "word" ? OUTCOME_OF_WORD.get(text.toLowerCase()) : undefined;
}

const LONGEST_WORD = Math.max(...[...OUTCOME_OF_WORD.keys()].map((word) => word.length));

/** Two words share one of these if a letter was dropped, added, changed or swapped with its neighbour. */
const shortenings = (word: string): string[] => [
  word,
  ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
];
const SHORTENED_WORDS = new Set([...OUTCOME_OF_WORD.keys()].flatMap(shortenings));

/** Whether a word is within one slip of an answer. That is reason to refuse a line, never to guess the answer. */
export function resemblesOutcome({ kind, text }: Token): boolean {
  if (kind !== "word" || text.length > LONGEST_WORD + 1) return false;
  return shortenings(text.toLowerCase()).some((word) => SHORTENED_WORDS.has(word));
}

/** Reads the answer to `shots` shots: `hit`, `убил 2`, or totals such as `1 miss, 2 sunk (3, 1)`. */
export function parseAnswer(text: string, shots = 1): Answer {
  const tokens = new Tokens(tidyText(text));
  const answer = readAnswer(tokens, shots);
  tokens.skip(",;.!");
  tokens.expectEnd();
  return answer;
}

/** `words` names the three outcomes, in English by default. Zeros are left out. */
export function formatAnswer(answer: Answer, words?: Readonly<Record<Outcome, string>>): string {
  const name = (outcome: Outcome): string => words?.[outcome] ?? outcome;
  const sizes = answer.sizes?.length ? answer.sizes : undefined;
  if (answer.miss + answer.hit + answer.sunk === 1) return [name(outcomeOf(answer)), ...(sizes ?? [])].join(" ");
  const totals = OUTCOMES.filter((outcome) => answer[outcome] > 0).map(
    (outcome) => `${answer[outcome]} ${name(outcome)}`,
  );
  return `${totals.join(", ")}${sizes ? ` (${sizes.join(", ")})` : ""}`;
}

/** Takes one answer from `tokens`, and stops where the next turn could begin. */
export function readAnswer(tokens: Tokens, shots: number): Answer {
  const start = tokens.place();
  const totals = { miss: 0, hit: 0, sunk: 0 };
  const sizes: number[] = [];
  // In «мимо 2, убил 1» the numbers are totals, while in “sunk 2” for a lone shot the number is a size.
  const countsFollow = shots > 1 && tokens.peek(tokens.isSign(":-=", 1) ? 2 : 1).kind === "number" && !isCount(tokens);
  let [parts, counted] = [0, countsFollow];
  do {
    const before = isCount(tokens) ? Number(tokens.take().text) : undefined;
    const outcome = takeOutcome(tokens);
    totals[outcome] += before ?? (countsFollow ? takeNumber(tokens) : 1);
    if (outcome === "sunk") sizes.push(...takeSizes(tokens, shots));
    counted ||= before !== undefined;
    tokens.skip(",;");
  } while (
    ++parts <= LIMITS.salvoShots &&
    (outcomeOfWord(tokens.peek()) || (shots > 1 ? isCount(tokens) : isTotal(tokens)))
  );

  if (parts === 1 && !counted && totals.miss === 1) totals.miss = shots;
  const total = totals.miss + totals.hit + totals.sunk;
  if (total !== shots) throw new KletkaError("totals-mismatch", { shots, total }, start);
  return sizes.length > 0 ? { ...totals, sizes: sizes.sort((a, b) => b - a) } : totals;
}

/** A number before a word. One before a cell, a full stop or a bracket numbers the next turn. */
const isCount = (tokens: Tokens): boolean => tokens.peek().kind === "number" && tokens.peek(1).kind === "word";
const isTotal = (tokens: Tokens): boolean => isCount(tokens) && outcomeOfWord(tokens.peek(1)) !== undefined;

function takeOutcome(tokens: Tokens): Outcome {
  if (tokens.done) throw new KletkaError("answer-missing", {}, tokens.place());
  const outcome = outcomeOfWord(tokens.peek());
  if (!outcome) throw new KletkaError("not-an-answer", { text: tokens.quote() }, tokens.place());
  tokens.take();
  return outcome;
}

function takeNumber(tokens: Tokens): number {
  tokens.skip(":-=");
  if (tokens.peek().kind !== "number") throw new KletkaError("number-missing", {}, tokens.place());
  return Number(tokens.take().text);
}

function takeSizes(tokens: Tokens, shots: number): number[] {
  if (tokens.isSign("(")) {
    const sizes: number[] = [];
    tokens.take();
    do {
      sizes.push(takeNumber(tokens));
      tokens.skip(",;");
    } while (tokens.peek().kind === "number" && sizes.length <= LIMITS.salvoShots);
    if (!tokens.isSign(")")) throw new KletkaError("bracket-missing", {}, tokens.place());
    tokens.take();
    return sizes;
  }
  if (shots > 1) return [];
  // A spreadsheet has the size in a column of its own: `d6,sunk,2`.
  if (
    tokens.isSign(",;") &&
    tokens.peek(1).kind === "number" &&
    (tokens.peek(2).kind === "end" || tokens.isSign(",;", 2))
  ) {
    tokens.take();
  }
  if (tokens.peek().kind !== "number" || isTotal(tokens)) return [];
  if (tokens.isSign(".)", 1) && tokens.isCell(2)) {
    throw new KletkaError("size-or-number", { text: tokens.peek().text.slice(0, 9) }, tokens.place());
  }
  return [Number(tokens.take().text)];
}
