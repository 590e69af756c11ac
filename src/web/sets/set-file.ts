import * as z from "zod/mini";
import { at, KletkaError } from "../../core/errors.js";
import { looksLikeJson, parseTypedJson } from "../../core/json.js";
import { LIMITS } from "../../core/limits.js";
import { checked, fields, list, whole, word } from "../../core/schema.js";
import { createRules as createHuntRules } from "../../hunt/game-file.js";
import * as huntNotation from "../../hunt/notation/position.js";
import * as huntPresets from "../../hunt/presets.js";
import { SIDES } from "../../hunt/rules.js";
import * as seaNotation from "../../sea/notation/position.js";
import * as seaPresets from "../../sea/presets.js";
import { createRules as createSeaRules } from "../../sea/rules-file.js";
import { createPuzzle, type PuzzleFile, toPuzzleFile } from "../../solitaire/puzzle-file.js";
import { type HuntSubject, type OwnProblem, type ProblemSet, type SeaSubject, TASKS } from "../problems/own-problem.js";
import { digest } from "./digest.js";

const SET_VERSION = 1;
const KEY_LENGTH = 12;

const marked = z.object({ kletka: word(["problems"]) });
const versioned = z.object({ version: z.int().check(z.gte(1)) });
const setFile = fields({
  kletka: z.string(),
  version: z.number(),
  title: z.optional(z.string().check(z.maxLength(LIMITS.setTitle))),
  problems: list(z.unknown(), 0, LIMITS.setProblems),
});

const asked = { task: z.string(), question: z.optional(z.string().check(z.maxLength(LIMITS.questionLength))) };
const placed = { ...asked, rules: z.optional(z.unknown()), position: z.optional(z.string()) };
const tasked = z.object({ task: word(Object.values(TASKS).flat()) });
const plainFile = fields(placed);
const hitFile = fields({ ...placed, shots: whole(1, LIMITS.boardSide ** 2) });
const puzzleFile = fields({ ...asked, puzzle: z.looseObject({}) });
const winFile = fields({ ...placed, side: word(SIDES) });

type PlacedFile = z.infer<typeof plainFile>;

function seaSubject({ rules: given = "classic", position = "" }: PlacedFile): SeaSubject {
  const rules = at({ field: "rules" }, () =>
    typeof given === "string" ? seaPresets.presetRules(given as seaPresets.PresetName) : createSeaRules(given),
  );
  return { game: "sea", position: at({ field: "position" }, () => seaNotation.parsePosition(rules, position)) };
}

function huntSubject({ rules: given = huntPresets.DEFAULT_PRESET, position }: PlacedFile): HuntSubject {
  const rules = at({ field: "rules" }, () =>
    typeof given === "string" ? huntPresets.presetRules(given as huntPresets.PresetName) : createHuntRules(given),
  );
  if (position === undefined) throw new KletkaError("missing-field", {}, { field: "position" });
  return {
    game: "hunt",
    rules,
    position: at({ field: "position" }, () => huntNotation.parsePosition(rules, position)),
  };
}

function problemFrom(value: unknown): OwnProblem {
  const { task } = checked(tasked, value);
  switch (task) {
    case "hit-in": {
      const file = checked(hitFile, value);
      return { ...seaSubject(file), task, question: file.question ?? "", shots: file.shots };
    }
    case "win": {
      const file = checked(winFile, value);
      return { ...huntSubject(file), task, question: file.question ?? "", side: file.side };
    }
    case "puzzle": {
      const file = checked(puzzleFile, value);
      const puzzle = at({ field: "puzzle" }, () => createPuzzle(file.puzzle as unknown as PuzzleFile));
      return { game: "solitaire", puzzle, task, question: file.question ?? "" };
    }
    case "who-wins": {
      const file = checked(plainFile, value);
      return { ...huntSubject(file), task, question: file.question ?? "" };
    }
    default: {
      const file = checked(plainFile, value);
      return { ...seaSubject(file), task, question: file.question ?? "" };
    }
  }
}

/** All of a problem but its question, as a file holds it. */
function taskFile(problem: OwnProblem): object {
  const { task } = problem;
  if (problem.game === "solitaire") return { task, puzzle: { ...toPuzzleFile(problem.puzzle), grade: undefined } };
  if (problem.game === "hunt") {
    const { rules, position } = problem;
    const side = problem.task === "win" ? problem.side : undefined;
    return {
      task,
      side,
      rules: huntPresets.presetNameOf(rules) ?? rules,
      position: huntNotation.formatPosition(position),
    };
  }
  const { rules } = problem.position;
  const shots = problem.task === "hit-in" ? problem.shots : undefined;
  const position = seaNotation.formatPosition(problem.position).trimEnd();
  return { task, shots, rules: seaPresets.presetOf(rules) ?? rules, position };
}

const keys = new WeakMap<OwnProblem, string>();

/** Names a problem by its position and task. Work and results are kept under it, and so outlive a rewording. */
export function problemKey(problem: OwnProblem): string {
  if (!keys.has(problem)) keys.set(problem, digest(JSON.stringify(taskFile(problem)), KEY_LENGTH));
  return keys.get(problem)!;
}

export function parseSet(text: string): ProblemSet {
  if (!looksLikeJson(text)) throw new KletkaError("not-a-set");
  const value = parseTypedJson(text);
  if (!marked.safeParse(value).success) throw new KletkaError("not-a-set");
  const { version } = checked(versioned, value);
  if (version > SET_VERSION) throw new KletkaError("newer-set", { version, known: SET_VERSION });
  const { title = "", problems } = checked(setFile, value);
  return {
    title,
    problems: problems.map((each, index) => at({ field: `problems[${index}]` }, () => problemFrom(each))),
  };
}

/** JSON with one problem a line. */
export function formatSet({ title, problems }: ProblemSet): string {
  const head = JSON.stringify({ kletka: "problems", version: SET_VERSION, title }).slice(0, -1);
  const lines = problems.map((each) => JSON.stringify({ question: each.question || undefined, ...taskFile(each) }));
  return `${head},"problems":[${lines.map((line) => `\n${line}`).join(",")}\n]}\n`;
}
