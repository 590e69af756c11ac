import { excerpt, hasCode, KletkaError } from "../../core/errors.js";

/** What may be typed for each command, in either language whatever the language of the messages. */
const WORDS = {
  help: "? help помощь справка",
  quit: "q quit exit выход выйти",
  board: "board map поле карта",
  hint: "hint подсказка совет",
  odds: "odds шансы",
  resign: "resign сдаюсь сдаться",
  undo: "0 u undo back отмена отменить назад",
  reroll: "r reroll again ещё еще другой",
} as const;

export type Word = keyof typeof WORDS;

/** The command among `offered` that a line names, if any. */
export function wordIn<Offered extends Word>(line: string, offered: readonly Offered[]): Offered | undefined {
  const typed = line.toLowerCase().replace(/[.!]$/, "");
  return offered.find((word) => WORDS[word].split(" ").includes(typed));
}

/** Runs `read`. A line without a digit was hardly meant as a cell, so its refusal points to the help instead. */
export function readingShot<T>(line: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "not-a-cell") && !/\d/.test(line))
      throw new KletkaError("not-understood", { text: excerpt(line) });
    throw error;
  }
}
