import { puzzleText } from "../../i18n/solitaire-terminal.js";
import { convertPuzzle, PUZZLE_FORMS } from "../../solitaire/notation/write.js";
import { toPuzzleFile } from "../../solitaire/puzzle-file.js";
import type { Command, Context } from "../command.js";
import { choiceOption } from "../options.js";
import { picturePuzzle } from "./board.js";
import { forEachPuzzle } from "./options.js";

export const command: Command = {
  summary: puzzleText.convert,
  args: { "<files...>": puzzleText.files },
  options: { "--to <form>": puzzleText.to },
  pictures: "all",
  examples: ["kletka solitaire convert puzzle.txt --to puzzlink", "kletka solitaire convert data.dzn --to grid"],
  run(context: Context): void {
    const { options, out } = context;
    const form = choiceOption(options, "to", PUZZLE_FORMS) ?? (options.json ? "json" : "grid");
    // Headings would not be read back, so only a blank line parts the grids.
    forEachPuzzle(context, (puzzle, [gap]) => {
      const text = convertPuzzle(puzzle, form);
      out.result(form === "json" ? toPuzzleFile(puzzle) : { form, text }, () => {
        picturePuzzle(out, { puzzle });
        return form === "grid" && gap === "" ? ["", text] : text;
      });
    });
  },
};
