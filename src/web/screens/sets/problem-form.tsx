import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { LIMITS } from "../../../core/limits.js";
import { makingWords as words } from "../../../i18n/web/sets.js";
import type { Taskable } from "../../games/tasks.js";
import { t } from "../../kit/settings.js";
import { Button, Select } from "../../kit/ui/controls.js";
import { useExamined } from "../../problems/examine.js";
import type { OwnProblem } from "../../sets/set-file.js";
import { keepDraft, keptDraft, leftQuestion, problemOf } from "./draft.js";
import { Soundness } from "./soundness.js";
import type { Draft } from "./stored.js";

interface FormProps {
  readonly taskable: Taskable;
  /** What its draft is kept under. */
  readonly name: string;
  /** The problem that is being changed, if it is not a new one. */
  readonly initial?: OwnProblem;
  /** The words on the button. */
  readonly action: string;
  /** Whether the set has this position and task already. */
  readonly isRepeat: (problem: OwnProblem) => boolean;
  /** What saving it would do besides. */
  readonly warningFor?: (problem: OwnProblem) => string | null;
  readonly onDone: (problem: OwnProblem) => void;
  /** More fields. */
  readonly children?: ComponentChildren;
}

/** Sets a task and a question on a position, and says at once whether they make a good problem. */
export function ProblemForm({
  taskable,
  name,
  initial,
  action,
  isRepeat,
  warningFor,
  onDone,
  children,
}: FormProps): VNode {
  const id = useId();
  const { subject, tasks } = taskable;
  const draft: Draft = {
    ...initial?.task.write(initial.given),
    task: initial?.task.id,
    question: initial?.question,
    ...keptDraft(name),
  };
  const change = (to: Draft): void => keepDraft(name, { ...keptDraft(name), ...to });

  // The best number of shots, or the side that wins, is offered until the teacher chooses another.
  const { task } = problemOf(taskable, draft);
  const isSlow = task.isSlow?.(subject);
  const { answer: probe, error } = useExamined(isSlow ? null : problemOf(taskable, { task: task.id }));
  const problem = problemOf(taskable, { ...probe?.best, ...draft });
  const isChecking = !probe && !error && !isSlow;
  const isBarred = isRepeat(problem) || isChecking;
  const done = (): void => {
    if (isBarred) return;
    keepDraft(name, null);
    onDone(problem);
  };
  const left = problem.question === "" ? leftQuestion(name) : undefined;
  const takeLeft = (): void => {
    change({ question: left!.question });
    keepDraft(left!.name, null);
  };
  const warning = warningFor?.(problem);
  return (
    <div class="split problem-form">
      <div class="stack">
        <figure class="problem-figure still">{task.figure(problem.given)}</figure>
        <p class="muted small problem-words">{task.givens(problem.given)}</p>
      </div>
      <div class="card stack">
        {tasks.length > 1 && (
          <Select
            label={t(words.task)}
            value={task.id}
            onChange={(chosen) => change({ task: chosen })}
            options={tasks.map((each) => ({ value: each.id, label: t(each.name) }))}
          />
        )}
        {task.Choose && <task.Choose given={problem.given} onChange={change} />}
        <Soundness problem={problem} waiting={isChecking} reassuring />
        <div class="field">
          <label for={id}>{t(words.question)}</label>
          <textarea
            id={id}
            class="problem-question"
            rows={3}
            maxLength={LIMITS.questionLength}
            value={problem.question}
            onInput={({ currentTarget }) => change({ question: currentTarget.value })}
          />
          <p class="muted small">{t(words.followedBy, { instruction: task.instruction(problem.given) })}</p>
        </div>
        {left && (
          <p>
            <Button kind="quiet" icon="undo" onClick={takeLeft}>
              {t(words.takeLeft)}
            </Button>{" "}
            <q class="muted small problem-words">{left.question}</q>
          </p>
        )}
        {children}
        {warning && (
          <p class="note warning" role="status">
            {warning}
          </p>
        )}
        {isRepeat(problem) && (
          <p class="note" role="status">
            {t(words.repeat)}
          </p>
        )}
        <Button kind="primary" icon="check" aria-disabled={isBarred} onClick={done}>
          {action}
        </Button>
      </div>
    </div>
  );
}
