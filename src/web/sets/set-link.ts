import { KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { findPageLink } from "../../core/links.js";
import type { Remark } from "../../core/remarks.js";
import { OFFERS } from "../games/tasks.js";
import { pack, unpack } from "../kit/share/packed.js";
import type { ProblemSet } from "./set-file.js";
import { formatSet, parseSet, problemKey } from "./set-file.js";

export const packSet = (set: ProblemSet): string => pack(formatSet(set));

export function unpackSet(packed: string): ProblemSet {
  const text = unpack(packed);
  if (text === null) throw new KletkaError("damaged-set-link");
  return parseSet(text);
}

/** Reads a set's file, any text with a link to a set in it, or a game's own text, such as a list of puzzles. */
export function readSet(text: string): { readonly set: ProblemSet; readonly remarks?: readonly Remark[] } {
  if (text.includes('"problems"')) return { set: parseSet(text) };
  const packed = findPageLink(text)?.query.set;
  if (packed !== undefined) return { set: unpackSet(packed) };
  for (const { subjectsIn, tasks } of OFFERS) {
    const { subjects, remarks } = subjectsIn?.(text) ?? {};
    if (!subjects) continue;
    const task = tasks[0]!;
    const posed = subjects.map((subject) => ({ task, given: task.pose(subject, {}), question: "" }));
    const problems = [...new Map(posed.map((problem) => [problemKey(problem), problem])).values()];
    if (problems.length > LIMITS.setProblems)
      throw new KletkaError("too-large", { kind: "array", limit: LIMITS.setProblems });
    return { set: { title: "", problems }, remarks };
  }
  return { set: parseSet(text) };
}
