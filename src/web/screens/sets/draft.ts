import { SIDES } from "../../../hunt/rules.js";
import { type OwnProblem, type Subject, TASKS } from "../../problems/own-problem.js";
import { type Draft, drafts } from "./stored.js";

const MOST_DRAFTS = 10;

export const keptDraft = (name: string): Draft => ({ ...drafts.value[name] });

export function keepDraft(name: string, draft: Draft | null): void {
  const others = Object.entries(drafts.peek()).filter(([each]) => each !== name);
  drafts.value = Object.fromEntries([...others, ...(draft ? [[name, draft]] : [])].slice(-MOST_DRAFTS));
}

export function problemOf(subject: Subject, draft: Draft): OwnProblem {
  const question = typeof draft.question === "string" ? draft.question : "";
  if (subject.game === "solitaire") return { game: subject.game, puzzle: subject.puzzle, question, task: "puzzle" };
  if (subject.game === "hunt") {
    const { game, rules, position } = subject;
    const side = SIDES.find((each) => each === draft.side) ?? position.toMove;
    return {
      game,
      rules,
      position,
      question,
      ...(draft.task === "win" ? { task: "win", side } : { task: "who-wins" }),
    };
  }
  const { game, position } = subject;
  const task = TASKS.sea.find((each) => each === draft.task) ?? "sure-cell";
  const shots = Number.isInteger(draft.shots) ? draft.shots! : 1;
  return { game, position, question, ...(task === "hit-in" ? { task, shots } : { task }) };
}
