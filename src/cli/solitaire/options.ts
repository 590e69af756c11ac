import { at, KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { harmless } from "../../core/text.js";
import { seaTerminal } from "../../i18n/sea-terminal.js";
import { puzzleText } from "../../i18n/solitaire-terminal.js";
import type { BoardSize } from "../../sea/cells.js";
import { parseLetters } from "../../sea/letters.js";
import { dailyPuzzle } from "../../solitaire/daily.js";
import { makePuzzle } from "../../solitaire/make.js";
import { readFleet } from "../../solitaire/notation/fleet.js";
import { isPuzzleAddress } from "../../solitaire/notation/forms/read.js";
import { readPuzzles, type WrittenPuzzles } from "../../solitaire/notation/read.js";
import { GRADES, type GradedPuzzle, type Puzzle } from "../../solitaire/puzzle.js";
import type { Context } from "../command.js";
import { readInput } from "../input.js";
import { choiceOption, numberOption, textOption } from "../options.js";
import { AdvisedError } from "../output.js";
import { workOption } from "../sea/options.js";

export const LETTERS_OPTION = { "--letters <letters>": seaTerminal.letters };
export const MAKING_OPTIONS = {
  "--grade <grade>": puzzleText.grade,
  "--size <n>": puzzleText.size,
  "--fleet <ships>": puzzleText.ships,
  "--daily [date]": puzzleText.daily,
};

export function useLetters({ options, out }: Context, puzzle: Puzzle): void {
  const letters = textOption(options, "letters");
  if (letters !== undefined) out.letters = parseLetters(puzzle, letters);
}

export function readPuzzleFile({ out }: Context, file: string): WrittenPuzzles {
  const written = isPuzzleAddress(file) ? readPuzzles(file) : readInput(out, file, readPuzzles);
  out.remark(written.remarks, file);
  return written;
}

/** Runs `work` on every puzzle of every file. Its `heading` sets a puzzle off from the one before. */
export function forEachPuzzle(context: Context, work: (puzzle: Puzzle, heading: readonly string[]) => void): void {
  const { args, out } = context;
  for (const [fileIndex, file] of args.entries()) {
    const { puzzles } = readPuzzleFile(context, file);
    for (const [index, puzzle] of puzzles.entries()) {
      useLetters(context, puzzle);
      const name = harmless(puzzles.length > 1 ? `${file} (${index + 1})` : file);
      const heading = [
        ...(fileIndex + index > 0 ? [""] : []),
        ...(args.length > 1 || puzzles.length > 1 ? [out.paint("bold", name)] : []),
      ];
      inFile(puzzles.length > 1 ? name : file, () => work(puzzle, heading));
    }
  }
}

/** Like `at`, but it keeps an error's advice. */
export function inFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KletkaError) || isPuzzleAddress(file)) throw error;
    const advice = error instanceof AdvisedError ? error.advice : [];
    throw new AdvisedError({ ...error.toJSON(), place: { file, ...error.place } }, advice);
  }
}

/** The date that `--daily` asks for. Today's is that of the user's own clock. */
export function dayOption({ options }: Context): string | undefined {
  if (options.daily === undefined) return undefined;
  refuseBeside(options, "--daily", ["grade", "size", "fleet", "count"]);
  const now = new Date();
  return (
    textOption(options, "daily") ?? new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10)
  );
}

export function refuseBeside(options: Context["options"], chosen: string, names: readonly string[]): void {
  const other = names.find((name) => options[name] !== undefined);
  if (other) throw new KletkaError("puzzle-options-clash", { option: `--${other}`, otherOption: chosen });
}

export function madePuzzle(context: Context, index = 0): GradedPuzzle {
  const { options, out, seed } = context;
  const budget = { budget: { work: workOption(options) }, onProgress: out.progress(out.t(puzzleText.making)) };
  const day = dayOption(context);
  if (day !== undefined) return dailyPuzzle(day, budget);
  const ships = textOption(options, "fleet");
  const fleet = ships === undefined ? undefined : at({ field: "--fleet" }, () => readFleet(ships).fleet);
  return makePuzzle({
    ...budget,
    ...boardOption(options),
    fleet,
    grade: choiceOption(options, "grade", GRADES),
    seed,
    index,
  });
}

/** `--size 8`, or `--size 8x12` for 8 columns and 12 rows. */
function boardOption(options: Context["options"]): Partial<BoardSize> {
  const [, across, down = across] = /^(.*?)(?:[x×х*](.*))?$/isu.exec(textOption(options, "size") ?? "") ?? [];
  const sideOf = (size: string | undefined): number | undefined =>
    options.size === undefined ? undefined : numberOption({ size }, "size", 1, LIMITS.puzzleSide);
  return { width: sideOf(across), height: sideOf(down) };
}
