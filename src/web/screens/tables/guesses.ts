import type { Finding, Question } from "../../problems/question.js";

/** A guess is `some`, `none`, or a number as it was typed. Where the answer is no number, 0 is right. */
export function isRight(question: Question, guess: string, { value }: Pick<Finding, "value">): boolean {
  if (question.some) return guess === (value === null ? "none" : "some");
  const text = guess.trim();
  return /^(\d+|\d{1,3}([\s,.']\d{3})+)$/.test(text) && BigInt(text.replace(/\D/g, "")) === BigInt(value ?? 0);
}
