import { Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { KletkaError } from "../../core/errors.js";
import { puzzleText } from "../../i18n/solitaire-terminal.js";
import { newGame, type PuzzleGame, parseRecord, toRecord } from "../../solitaire/game.js";
import { onlyPuzzle } from "../../solitaire/notation/read.js";
import { progressOf } from "../../solitaire/progress.js";
import { onlySolution } from "../../solitaire/solver/solve.js";
import type { Command, Context } from "../command.js";
import { SAVING_OPTIONS, SavedGame } from "../saved-game.js";
import { searchOptions, WORK_OPTION } from "../sea/search-options.js";
import { onSoundPuzzle } from "./board.js";
import { PuzzleDialogue } from "./dialogue.js";
import {
  dayOption,
  inFile,
  LETTERS_OPTION,
  MAKING_OPTIONS,
  madePuzzle,
  readPuzzleFile,
  refuseBeside,
  useLetters,
} from "./options.js";

const MAKING = ["grade", "size", "fleet", "daily"];

export const command: Command = {
  summary: puzzleText.play,
  args: { "[file]": puzzleText.file },
  options: { ...MAKING_OPTIONS, ...WORK_OPTION, ...LETTERS_OPTION, ...SAVING_OPTIONS },
  pictures: "latest",
  examples: [
    "kletka solitaire play --grade easy --size 6",
    "kletka solitaire play --daily",
    "kletka solitaire play puzzle.txt",
  ],

  async run(context: Context): Promise<void> {
    const { args, options } = context;
    if (options.resume) refuseBeside(options, "--resume", MAKING);
    if (options.resume && args[0])
      throw new KletkaError("puzzle-options-clash", { option: "[file]", otherOption: "--resume" });
    const saved = new SavedGame(context, "solitaire", "kletka solitaire play");
    const game = saved.resume(parseRecord) ?? freshGame(context);
    useLetters(context, game.puzzle);
    if (options.save || options.resume) saved.keep(toRecord(game), progressOf(game.puzzle, game.marks).solved);
    await new PuzzleDialogue(context, saved, game).play();
    saved.signOff();
  },
};

function freshGame(context: Context): PuzzleGame {
  const [file] = context.args;
  if (file === undefined) return newGame(madePuzzle(context), dayOption(context));
  refuseBeside(context.options, "[file]", MAKING);
  const written = readPuzzleFile(context, file);
  return inFile(file, () => {
    const puzzle = onlyPuzzle(written);
    onSoundPuzzle(context.out, puzzle, () => onlySolution(puzzle, new Meter(searchOptions(context), SEARCH_BUDGET)));
    return newGame(puzzle);
  });
}
