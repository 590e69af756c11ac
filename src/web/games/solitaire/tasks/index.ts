import { at } from "../../../../core/errors.js";
import { setWords } from "../../../../i18n/web/sets.js";
import { puzzleFromCode } from "../../../../solitaire/notation/code.js";
import type { Puzzle } from "../../../../solitaire/puzzle.js";
import type { OwnTasks } from "../../../problems/problem.js";
import { solve } from "./solve.js";

export const ownTasks: OwnTasks<Puzzle> = {
  editor: { name: setWords.fromPuzzles, path: "solitaire/edit" },
  tasks: [solve],
  subjectIn(query) {
    const code = query.get("puzzle");
    return code === null ? null : at({ field: "puzzle" }, () => puzzleFromCode(code));
  },
};
