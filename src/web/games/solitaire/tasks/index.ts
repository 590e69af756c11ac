import { at, hasCode } from "../../../../core/errors.js";
import { looksLikeJson } from "../../../../core/json.js";
import { setWords } from "../../../../i18n/web/sets.js";
import { puzzleFromCode } from "../../../../solitaire/notation/code.js";
import { readPuzzles } from "../../../../solitaire/notation/read.js";
import type { Puzzle } from "../../../../solitaire/puzzle.js";
import type { OwnTasks } from "../../../problems/problem.js";
import { solve } from "./solve.js";

export const ownTasks: OwnTasks<Puzzle> = {
  editor: { name: setWords.fromPuzzles, path: "solitaire/edit" },
  tasks: [solve],
  subjectsIn(text) {
    if (looksLikeJson(text) && !/\brows\b/.test(text)) return null;
    try {
      const { puzzles, remarks } = readPuzzles(text);
      return { subjects: puzzles, remarks };
    } catch (error) {
      if (hasCode(error, "not-a-puzzle")) return null;
      throw error;
    }
  },
  subjectIn(query) {
    const code = query.get("puzzle");
    return code === null ? null : at({ field: "puzzle" }, () => puzzleFromCode(code));
  },
};
