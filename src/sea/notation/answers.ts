import { KletkaError, type Place } from "../../core/errors.js";
import { RemarkLog } from "../../core/remarks.js";
import { sumOf } from "../../core/sum.js";
import { tidyText } from "../../core/text.js";
import {
  type Answer,
  answerInOrder,
  answerInTotals,
  OUTCOMES,
  type ShotAnswer,
  type ShotOutcome,
  shotAnswers,
} from "../answer.js";
import type { Rules } from "../rules.js";
import { type AnswerContext, type AnswerPart, readParts } from "./answer-parts.js";
import { ShipNames } from "./ship-names.js";
import { Tokens } from "./tokens.js";

export type OutcomeWords = Readonly<Record<ShotOutcome, string>>;

export function answerContext(rules: Rules | undefined, text: string, log = new RemarkLog()): AnswerContext {
  return { rules, log, names: new ShipNames(rules, text, log) };
}

/**
 * Reads the answer to `shots` shots: `hit`, `убил 2`, `hit cruiser`, totals such as `1 miss, 2 sunk (3, 1)`, or an
 * answer for each shot. The rules give ships' names their sizes.
 */
export function parseAnswer(text: string, shots = 1, rules?: Rules, log?: RemarkLog): Answer {
  const tokens = new Tokens(tidyText(text));
  const answer = readAnswer(tokens, shots, answerContext(rules, text, log));
  tokens.skip(",;.!");
  tokens.expectEnd();
  return answer;
}

/** `words` names the three outcomes, in English by default. Zeros are left out. */
export function formatAnswer(answer: Answer, words?: OutcomeWords): string {
  const name = (outcome: ShotOutcome): string => words?.[outcome] ?? outcome;
  const shots = shotAnswers(answer);
  if (shots.length === 1 || answer.each) {
    return shots.map(({ outcome, size }) => [name(outcome), size ?? []].flat().join(" ")).join(", ");
  }
  const totals = OUTCOMES.filter((outcome) => answer[outcome] > 0).map((outcome) => {
    const sizes = shots.flatMap((shot) => (shot.outcome === outcome ? (shot.size ?? []) : []));
    return `${answer[outcome]} ${name(outcome)}${sizes.length > 0 ? ` (${sizes.join(", ")})` : ""}`;
  });
  return totals.join(", ");
}

/** Takes one answer from `tokens`, and stops where the next turn could begin. */
export function readAnswer(tokens: Tokens, shots: number, context: AnswerContext): Answer {
  const [first, place] = [tokens.peek(), tokens.place()];
  const parts = readParts(tokens, shots, context);
  const [one, two] = parts as [AnswerPart, AnswerPart?];
  const isBare = parts.every(({ count }) => count === undefined);
  if (shots === 1 && parts.length === 2 && isBare && one.outcome === "hit" && two?.outcome === "sunk") {
    const text = tokens.textBetween(first, { ...tokens.peek(), text: "" }).replace(/[\s,;]+$/, "");
    context.log.add("answer-read", { text, outcome: "sunk" }, place);
    return inTotals([{ ...two, sizes: two.sizes.length > 0 ? two.sizes : one.sizes }], shots, place);
  }
  if (parts.length === 1 && isBare && one.outcome === "miss" && one.number === undefined) {
    return inTotals([{ ...one, count: shots }], shots, place);
  }
  const isInOrder = shots > 1 && isBare && parts.length === shots && !numbersAreTotals(parts, context.rules);
  return isInOrder ? inOrder(parts, context.rules, place) : inTotals(parts, shots, place);
}

/** Tells «мимо 1, убил 1» from “hit 4, sunk 1”. */
function numbersAreTotals(parts: readonly AnswerPart[], rules: Rules | undefined): boolean {
  if (parts.some(({ outcome, number }) => number === 0 || (outcome === "miss" && number !== undefined))) return true;
  const eachOnce = parts.every(({ number }) => number === 1);
  return eachOnce && !(rules?.tellEachShot && parts.every(({ outcome }) => outcome === "sunk"));
}

function inOrder(parts: readonly AnswerPart[], rules: Rules | undefined, place: Place): Answer {
  const shots = parts.map(({ outcome, number, sizes }): ShotAnswer => {
    if (sizes.length > 1) throw new KletkaError("sizes-mismatch", { sunk: 1, found: sizes.length }, place);
    return shotAnswer(outcome, sizes[0] ?? number);
  });
  if (!rules || rules.tellEachShot) return answerInOrder(shots);
  const totals = answerInTotals(shots);
  // Where all the shots got one answer, their order tells nothing more than the totals do.
  if (new Set(shots.map(({ outcome, size }) => `${outcome} ${size}`)).size === 1) return totals;
  throw new KletkaError("answers-in-order", { totals: formatAnswer(totals) }, place);
}

function inTotals(parts: readonly AnswerPart[], shots: number, place: Place): Answer {
  const countOf = ({ count, number, sizes }: AnswerPart): number =>
    count ?? number ?? (shots > 1 ? Math.max(sizes.length, 1) : 1);
  const total = sumOf(parts.map(countOf));
  if (total !== shots) throw new KletkaError("totals-mismatch", { shots, total }, place);
  const told = OUTCOMES.flatMap((outcome) => {
    const own = parts.filter((part) => part.outcome === outcome);
    const [count, sizes] = [sumOf(own.map(countOf)), own.flatMap((part) => part.sizes)];
    if (sizes.length > 0 && sizes.length !== count) {
      const found = sizes.length;
      throw outcome === "hit"
        ? new KletkaError("hit-sizes-mismatch", { hit: count, found }, place)
        : new KletkaError("sizes-mismatch", { sunk: count, found }, place);
    }
    return Array.from({ length: count }, (_, index) => shotAnswer(outcome, sizes[index]));
  });
  return answerInTotals(told);
}

const shotAnswer = (outcome: ShotOutcome, size: number | undefined): ShotAnswer =>
  size === undefined ? { outcome } : { outcome, size };
