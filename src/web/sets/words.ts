import { solveWords } from "../../i18n/web/sets.js";
import { t } from "../kit/settings.js";
import type { ProblemSet } from "./set-file.js";

export const setTitle = ({ title }: ProblemSet): string => title.trim() || t(solveWords.untitled);

/** A file's name, from the letters and digits of the set's title. */
export function fileName(set: ProblemSet | undefined, ending: string): string {
  const stem = set?.title.match(/[\p{L}\d]+/gu)?.join("-") ?? "kletka-problems";
  return stem + ending;
}
