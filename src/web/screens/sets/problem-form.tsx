import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { LIMITS } from "../../../core/limits.js";
import { SIDES } from "../../../hunt/rules.js";
import { huntSides } from "../../../i18n/hunt.js";
import { taskNames } from "../../../i18n/web/problems.js";
import { makingWords as words } from "../../../i18n/web/sets.js";
import { wordsOn } from "../../games/hunt/board/drawing.js";
import { t } from "../../kit/settings.js";
import { Button, Segmented, Select } from "../../kit/ui/controls.js";
import { Stepper } from "../../kit/ui/stepper.js";
import { type OwnProblem, type Subject, TASKS } from "../../problems/own-problem.js";
import { tasksOf } from "../../sets/games.js";
import { problemKey } from "../../sets/set-file.js";
import { useExamined } from "../../sets/use-examined.js";
import { keepDraft, keptDraft, problemOf } from "./draft.js";
import { Soundness } from "./soundness.js";
import type { Draft } from "./stored.js";

interface FormProps {
  readonly subject: Subject;
  /** The problem that is being changed, if it is not a new one. */
  readonly initial?: OwnProblem;
  /** The words on the button. */
  readonly action: string;
  /** Whether the set has this position and task already. */
  readonly isRepeat: (problem: OwnProblem) => boolean;
  readonly onDone: (problem: OwnProblem) => void;
  /** More fields. */
  readonly children?: ComponentChildren;
}

/** Sets a task and a question on a position, and says at once whether they make a good problem. */
export function ProblemForm({ subject, initial, action, isRepeat, onDone, children }: FormProps): VNode {
  const id = useId();
  const tasks = tasksOf(subject);
  const name = initial ? problemKey(initial) : subject.game;
  const draft: Draft = { ...initial, ...keptDraft(name) };
  const change = (to: Draft): void => keepDraft(name, { ...keptDraft(name), ...to });

  // The best number of shots, or the side that wins, is offered until the teacher chooses another.
  const { task } = problemOf(subject, draft);
  const { examined: probe, error } = useExamined(tasks.isSlow?.(subject) ? null : problemOf(subject, { task }));
  const problem = problemOf(subject, { ...probe?.best, ...draft });
  const isChecking = !probe && !error && !tasks.isSlow?.(subject);
  const isBarred = isRepeat(problem) || isChecking;
  const done = (): void => {
    if (isBarred) return;
    keepDraft(name, null);
    onDone(problem);
  };
  return (
    <div class="split problem-form">
      <div class="stack">
        <figure class="problem-figure still">{tasks.figure(subject)}</figure>
        <p class="muted small problem-words">{tasks.givens(subject)}</p>
      </div>
      <div class="card stack">
        {TASKS[subject.game].length > 1 && (
          <Select
            label={t(words.task)}
            value={problem.task}
            onChange={(task) => change({ task })}
            options={TASKS[subject.game].map((value) => ({ value, label: t(taskNames[value]) }))}
          />
        )}
        <TaskDetails problem={problem} onChange={change} />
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
          <p class="muted small">{t(words.followedBy, { instruction: tasks.instruction(problem) })}</p>
        </div>
        {children}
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

interface DetailsProps {
  readonly problem: OwnProblem;
  readonly onChange: (to: Draft) => void;
}

function TaskDetails({ problem, onChange }: DetailsProps): VNode | null {
  if (problem.task === "win") {
    const options = SIDES.map((side) => ({ value: side, label: wordsOn(problem.rules)(huntSides[side]) }));
    return (
      <Segmented label={t(words.side)} value={problem.side} options={options} onChange={(side) => onChange({ side })} />
    );
  }
  if (problem.task !== "hit-in") return null;
  const { width, height } = problem.position.rules;
  return (
    <div class="row">
      <span aria-hidden="true">{t(words.shots)}</span>
      <Stepper
        label={t(words.shots)}
        value={problem.shots}
        min={1}
        max={width * height}
        onChange={(shots) => onChange({ shots })}
      />
    </div>
  );
}
