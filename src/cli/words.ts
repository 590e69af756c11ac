/** What may be typed for each command, in either language whatever the language of the messages. */
const WORDS = {
  help: "? help помощь справка",
  quit: "q quit exit выход выйти",
  board: "board map поле карта",
  hint: "hint подсказка совет",
  odds: "odds шансы",
  resign: "resign сдаюсь сдаться",
  undo: "u undo back отмена отменить назад",
  rewind: "rewind вернуться",
  moves: "moves ходы",
  reroll: "r reroll again ещё еще другой",
  yes: "y yes ok д да",
  no: "n no н нет",
} as const;

type CommandWord = keyof typeof WORDS;

/** The command among `offered` that a line names, if any. */
export function wordIn<Offered extends CommandWord>(line: string, offered: readonly Offered[]): Offered | undefined {
  const typed = line.toLowerCase().replace(/[.!]$/, "");
  return offered.find((word) => WORDS[word].split(" ").includes(typed));
}
