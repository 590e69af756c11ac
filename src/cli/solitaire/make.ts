import { puzzleText } from "../../i18n/solitaire-terminal.js";
import { formatPuzzle } from "../../solitaire/notation/write.js";
import { toPuzzleFile } from "../../solitaire/puzzle-file.js";
import type { Command, Context } from "../command.js";
import { numberOption } from "../options.js";
import { WORK_OPTION } from "../sea/search-options.js";
import { picturePuzzle } from "./board.js";
import { MAKING_OPTIONS, madePuzzle } from "./options.js";

export const command: Command = {
  summary: puzzleText.make,
  options: { ...MAKING_OPTIONS, "--count <n>": puzzleText.howMany, ...WORK_OPTION },
  pictures: "all",
  examples: [
    "kletka solitaire make > puzzle.txt",
    'kletka solitaire make --size 8x12 --fleet "5 4 3 3 2"',
    "kletka solitaire make --grade hard --size 8 --count 6 --svg sheet.svg",
  ],
  run(context: Context): void {
    const { options, out } = context;
    const count = numberOption(options, "count", 1, 100_000) ?? 1;
    for (let index = 0; index < count; index++) {
      const puzzle = madePuzzle(context, index);
      out.result(toPuzzleFile(puzzle), () => {
        picturePuzzle(out, { puzzle }, count > 1 ? String(index + 1) : undefined);
        const shown = formatPuzzle(puzzle).trimEnd();
        return index > 0 ? ["", shown] : shown;
      });
    }
  },
};
