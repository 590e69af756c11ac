import * as z from "zod/mini";
import { at, KletkaError } from "../../core/errors.js";
import { looksLikeJson, parseTypedJson } from "../../core/json.js";
import { LIMITS } from "../../core/limits.js";
import { checked, fields, list, word } from "../../core/schema.js";
import { OWN_TASKS } from "../games/tasks.js";
import { digest } from "../kit/share/digest.js";
import { PROBLEM_FIELDS } from "../problems/file-fields.js";
import type { OwnTask, Problem } from "../problems/problem.js";

export interface OwnProblem extends Problem {
  readonly task: OwnTask;
  /** It may be empty. */
  readonly question: string;
}

export interface ProblemSet {
  /** Tells it from any other set, however it is renamed or changed. A hand-written file has none, nor has version 1's. */
  readonly id?: string;
  readonly title: string;
  readonly problems: readonly OwnProblem[];
}

const SET_VERSION = 1;
const KEY_LENGTH = 12;
const ID_LENGTH = 60;

const marked = z.object({ kletka: word(["problems"]) });
const versioned = z.object({ version: z.int().check(z.gte(1)) });
const setFile = fields({
  kletka: z.string(),
  version: z.number(),
  id: z.optional(z.string().check(z.minLength(1), z.maxLength(ID_LENGTH))),
  title: z.optional(z.string().check(z.maxLength(LIMITS.setTitle))),
  problems: list(z.unknown(), 0, LIMITS.setProblems),
});

const asked = z.object({ ...PROBLEM_FIELDS, task: word(OWN_TASKS.map(({ id }) => id)) });

export function problemFrom(file: unknown): OwnProblem {
  const { task: id, question = "" } = checked(asked, file);
  const task = OWN_TASKS.find((each) => each.id === id)!;
  return { task, given: task.read(file), question };
}

/** All of a problem but its question, as a file holds it. */
const taskFile = ({ task, given }: OwnProblem): object => ({ task: task.id, ...task.write(given) });

export const problemFile = (problem: OwnProblem): object => ({
  question: problem.question || undefined,
  ...taskFile(problem),
});

const keys = new WeakMap<OwnProblem, string>();

/** Names a problem by its position and task. Work and results are kept under it, and so outlive a rewording. */
export function problemKey(problem: OwnProblem): string {
  if (!keys.has(problem)) keys.set(problem, digest(JSON.stringify(taskFile(problem)), KEY_LENGTH));
  return keys.get(problem)!;
}

/** A set with no id is known by all that it holds, in any order. */
export const setId = ({ id, title, problems }: ProblemSet): string =>
  id ?? digest(JSON.stringify([title, problems.map(problemKey).sort()]), KEY_LENGTH);

export function parseSet(text: string): ProblemSet {
  if (!looksLikeJson(text)) throw new KletkaError("not-a-set");
  const value = parseTypedJson(text);
  if (!marked.safeParse(value).success) throw new KletkaError("not-a-set");
  const { version } = checked(versioned, value);
  if (version > SET_VERSION) throw new KletkaError("newer-set", { version, known: SET_VERSION });
  const { id, title = "", problems } = checked(setFile, value);
  return {
    id,
    title,
    problems: problems.map((each, index) => at({ field: `problems[${index}]` }, () => problemFrom(each))),
  };
}

/** JSON with one problem a line. */
export function formatSet({ id, title, problems }: ProblemSet): string {
  const head = JSON.stringify({ kletka: "problems", version: SET_VERSION, id, title }).slice(0, -1);
  const lines = problems.map((each) => JSON.stringify(problemFile(each)));
  return `${head},"problems":[${lines.map((line) => `\n${line}`).join(",")}\n]}\n`;
}
