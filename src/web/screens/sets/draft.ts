import type { Taskable } from "../../games/tasks.js";
import type { OwnProblem } from "../../sets/set-file.js";
import { type Draft, drafts } from "./stored.js";

const MOST_DRAFTS = 10;

export const keptDraft = (name: string): Draft => ({ ...drafts.value[name] });

export function keepDraft(name: string, draft: Draft | null): void {
  const others = Object.entries(drafts.peek()).filter(([each]) => each !== name);
  drafts.value = Object.fromEntries([...others, ...(draft ? [[name, draft]] : [])].slice(-MOST_DRAFTS));
}

/** The latest question that was left unfinished elsewhere, as by going back to mend its position. */
export function leftQuestion(name: string): { readonly name: string; readonly question: string } | undefined {
  return Object.entries(drafts.value)
    .map(([each, draft]) => ({ name: each, question: String(draft?.question ?? "").trim() }))
    .findLast((left) => left.name !== name && left.question !== "");
}

export function problemOf({ subject, tasks }: Taskable, draft: Draft): OwnProblem {
  const task = tasks.find(({ id }) => id === draft.task) ?? tasks[0]!;
  return { task, given: task.pose(subject, draft), question: typeof draft.question === "string" ? draft.question : "" };
}
