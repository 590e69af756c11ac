import type { Cell } from "../../sea/cells.js";
import { outcomeOfWord, parseAnswer } from "../../sea/notation/answers.js";
import { parseShot } from "../../sea/notation/shots.js";
import { Tokens } from "../../sea/notation/tokens.js";
import type { Outcome, Turn } from "../../sea/position.js";
import type { Rules } from "../../sea/rules.js";
import { readingShot } from "./reading-shot.js";

/**
 * Digits answer at once, with no Enter. Letters could not: h is a column, and the s of “sunk” would leave “unk” behind.
 * They are also the same on every keyboard layout.
 */
export const ANSWER_KEYS = ["1", "2", "3", "0"];

const SHORT_ANSWERS: Readonly<Record<Outcome, string>> = { miss: "1mмoо", hit: "2hрxх", sunk: "3sу#" };

/** Reads an answer to the shot `aim`, other cells to aim at, or other cells with their answer. */
export function readReply(rules: Rules, line: string, aim: readonly Cell[], letters: string): Turn | { cells: Cell[] } {
  const text =
    aim.length === 1 ? spelledOut(line) : line.replace(/^(\d+)[ ,]+(\d+)[ ,]+(\d+)$/, "$1 miss $2 hit $3 sunk");
  const tokens = new Tokens(text);
  const isAnswer = [tokens.peek(), ...(tokens.peek().kind === "number" ? [tokens.peek(1)] : [])].some(outcomeOfWord);
  if (isAnswer && aim.length > 0) return { cells: aim, ...parseAnswer(text, aim.length) };
  return readingShot(line, () => parseShot(rules, text, letters));
}

/** Writes out a one-key answer, alone or after a cell: `2`, `h`, `d5 h`. */
function spelledOut(line: string): string {
  const [, cell = "", key] = /^(\p{L}[ -]?\d+ )?(\S)$/u.exec(line.toLowerCase()) ?? [];
  const outcome = Object.entries(SHORT_ANSWERS).find(([, keys]) => key && keys.includes(key))?.[0];
  return outcome ? line.slice(0, cell.length) + outcome : line;
}
