import { at, excerpt, KletkaError } from "../../../core/errors.js";
import { LIMITS } from "../../../core/limits.js";
import type { RemarkLog } from "../../../core/remarks.js";
import type { Line } from "../../../core/text.js";
import type { Puzzle } from "../../puzzle.js";
import type { PuzzleFile } from "../../puzzle-file.js";
import { boats } from "./boats.js";
import { csc384 } from "./csc384.js";
import { isNumber, wordsIn } from "./form.js";
import { ist } from "./ist.js";
import { janko } from "./janko.js";
import { jankoPage } from "./janko-page.js";
import { kletkaLink } from "./kletka-link.js";
import { isMiniZinc, readMiniZinc } from "./minizinc.js";
import { puzzlink } from "./puzzlink.js";

const ADDRESSES = [kletkaLink, puzzlink, boats];
const FORMS = [...ADDRESSES, jankoPage, janko, csc384, ist];
const LINES_OF_A_SIGN = 4;

/** Whether a text is a whole puzzle on one line, as may stand in place of a file's name. */
export const isPuzzleAddress = (text: string): boolean => ADDRESSES.some((form) => form.begins([{ text, number: 1 }]));

/** The puzzles of a text that is in any of the forms that have a sure sign. Null if it is in none. */
export function readForms(all: readonly Line[], log: RemarkLog, accept: (file: PuzzleFile) => Puzzle): Puzzle[] | null {
  if (isMiniZinc(all)) return readMiniZinc(all).map((file) => accept(file));
  const lines = all.filter(({ text }) => /[^\s,;"]/.test(text));
  const [puzzles, rest]: [Puzzle[], Line[]] = [[], []];
  // An address or a page holds all of its puzzle, so a grid beside it is only a picture.
  let isWhole = true;
  for (let index = 0; index < lines.length; ) {
    const opening = lines.slice(index, index + LINES_OF_A_SIGN);
    const form = FORMS.find((known) => known.begins(opening));
    if (!form) {
      rest.push(lines[index++]!);
      continue;
    }
    isWhole &&= ADDRESSES.includes(form) || form === jankoPage;
    at(lines.length > 1 ? { line: opening[0]!.number } : {}, () => {
      const [file, used] = form.read(lines.slice(index, index + LIMITS.puzzleLines));
      puzzles.push(accept(file));
      index += used;
    });
  }
  if (puzzles.length === 0) return null;
  for (const line of rest) {
    const words = wordsIn(line);
    const isData =
      words[0] === "HINT" || (words.length > 2 && words.every((word) => word.length === 1 || isNumber(word)));
    if (isData && !isWhole) {
      throw new KletkaError("stray-puzzle-line", { text: excerpt(line.text.trim()) }, { line: line.number });
    }
    log.skip(line);
  }
  return puzzles;
}
