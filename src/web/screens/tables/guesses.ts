import { signal } from "@preact/signals";
import type { Finding, Question } from "../../problems/question.js";
import type { Place } from "./asked.js";

const KEY = "kletka:guesses";

function readGuesses(): Record<string, string> {
  try {
    return { ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** By a place's key. They last as long as the tab: through a reload, but not for the next pupil. */
const guesses = signal(readGuesses());

export const guessAt = ({ key }: Place): string => guesses.value[key] ?? "";

export function setGuesses(places: readonly Place[], guess: string): void {
  guesses.value = { ...guesses.value, ...Object.fromEntries(places.map(({ key }) => [key, guess])) };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(guesses.value));
  } catch {
    // They are still in memory.
  }
}

/** A guess is `some`, `none`, or a number as it was typed. Where the answer is no number, 0 is right. */
export function isRight(question: Question, guess: string, { value }: Pick<Finding, "value">): boolean {
  if (question.some) return guess === (value === null ? "none" : "some");
  const text = guess.trim();
  return /^(\d+|\d{1,3}([\s,.']\d{3})+)$/.test(text) && BigInt(text.replace(/\D/g, "")) === BigInt(value ?? 0);
}
