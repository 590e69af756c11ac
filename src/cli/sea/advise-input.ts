import type { RemarkLog } from "../../core/remarks.js";
import { type Answer, answerInOrder, type ShotOutcome } from "../../sea/answer.js";
import type { Cell } from "../../sea/cells.js";
import { startsAnswer } from "../../sea/notation/answer-parts.js";
import { parseAnswer } from "../../sea/notation/answers.js";
import { parseShot } from "../../sea/notation/shots.js";
import { Tokens } from "../../sea/notation/tokens.js";
import type { Turn } from "../../sea/position.js";
import { type Rules, tellsSunk } from "../../sea/rules.js";
import { readingShot } from "./reading-shot.js";

/**
 * Digits answer at once, with no Enter. Letters could not: h is a column, and the s of “sunk” would leave “unk” behind.
 * They are also the same on every keyboard layout.
 */
export const ANSWER_KEYS = ["1", "2", "3", "0"];

const SHORT_ANSWERS: Readonly<Record<ShotOutcome, string>> = { miss: "1mмoо", hit: "2hрxх", sunk: "3sу#" };

/** Reads an answer to the shot `aim`, other cells to aim at, or other cells with their answer. */
export function readReply(
  rules: Rules,
  line: string,
  aim: readonly Cell[],
  letters: string,
  log: RemarkLog,
): Turn | { cells: Cell[] } {
  const keyed = rules.tellEachShot && aim.length > 1 && keyForEachShot(line);
  if (keyed) return { cells: aim, ...keyed };
  const text = aim.length === 1 ? spelledOut(line) : spelledTotals(rules, line);
  if (aim.length > 0 && startsAnswer(new Tokens(text)))
    return { cells: aim, ...parseAnswer(text, aim.length, rules, log) };
  return readingShot(line, () => parseShot(rules, text, letters, log));
}

const outcomeOfKey = (key: string): ShotOutcome | undefined =>
  (Object.keys(SHORT_ANSWERS) as ShotOutcome[]).find((outcome) => SHORT_ANSWERS[outcome].includes(key));

/** Writes out a one-key answer, alone or after a cell: `2`, `h`, `d5 h`. */
function spelledOut(line: string): string {
  const [, cell = "", key] = /^(\p{L}[ -]?\d+ )?(\S)$/u.exec(line.toLowerCase()) ?? [];
  const outcome = key && outcomeOfKey(key);
  return outcome ? line.slice(0, cell.length) + outcome : line;
}

/** Writes out bare totals: `2 1 0`, or `2 1` where sinkings are not told. */
function spelledTotals(rules: Rules, line: string): string {
  const text = line.replace(/^(\d+)[ ,]+(\d+)[ ,]+(\d+)$/, "$1 miss $2 hit $3 sunk");
  return tellsSunk(rules) ? text : text.replace(/^(\d+)[ ,]+(\d+)$/, "$1 miss $2 hit");
}

/** Reads `1 2 1`, `121` or `m h m`. Letters and digits do not mix, since `h1 h2` are cells. */
function keyForEachShot(line: string): Answer | null {
  if (!/^[\d ,]+$|^\D([ ,]+\D)+$/u.test(line)) return null;
  const outcomes = [...line.toLowerCase().replace(/[ ,]/g, "")].map(outcomeOfKey);
  return outcomes.every((outcome) => outcome !== undefined)
    ? answerInOrder(outcomes.map((outcome) => ({ outcome })))
    : null;
}
