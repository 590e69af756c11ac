import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { embedWords as words } from "../../../i18n/web/sets.js";
import { shell } from "../../../i18n/web/shell.js";
import { COURSES } from "../../games/courses.js";
import { taskableIn } from "../../games/tasks.js";
import { href, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { attempting, UNTRIED } from "../../problems/attempt.js";
import { PosedProblem, StepBody } from "../../problems/posed.js";
import { type OpenStep, StepProvider } from "../../problems/step.js";
import { unpackSet } from "../../sets/set-link.js";
import "./embed.css";

/**
 * A bare view for a frame in another site: `#/embed?POSITION`, `#/embed?set=…&n=NUMBER` or `#/embed/LESSON/STEP`.
 * It stores nothing, since a frame often may not.
 */
export default function Screen({ path, query }: ScreenProps): VNode {
  return <Embedded key={`${path} ${query}`} path={path} query={query} />;
}

function Embedded({ path: [lessonId, stepId], query }: ScreenProps): VNode {
  const packed = query.get("set");
  const number = Number(query.get("n") ?? 1);
  const problem = useMemo(() => (packed === null ? undefined : unpackSet(packed).problems[number - 1]), []);
  const taskable = useMemo(() => taskableIn(query), []);
  const step = attempting(useSignal({ ...UNTRIED, board: query.get("board") ?? "" }));
  const lesson = COURSES.flatMap(({ lessons }) => lessons).find(({ id }) => id === lessonId);
  const part = lesson?.steps.find(({ id }) => id === stepId);

  if (part) {
    const hints = query.get("hints") !== "off";
    const open: OpenStep = { ...step, title: t(part.title), hints, restartable: true };
    const rest = { board: step.board || undefined, hints: hints ? undefined : "off" };
    return (
      <Frame to={href(`lessons/${lessonId}/${stepId}`, rest)}>
        <StepProvider step={open}>
          <StepBody step={part} />
        </StepProvider>
      </Frame>
    );
  }
  if (problem) {
    return (
      <Frame to={href(`solve/${number}`, { set: packed! })}>
        <PosedProblem problem={problem} step={step} />
      </Frame>
    );
  }
  if (!taskable) {
    return (
      <Frame to={href("")}>
        <p class="note error" role="alert">
          {t(words.nothing)}
        </p>
      </Frame>
    );
  }
  const { subject, tasks } = taskable;
  const task = tasks[0]!;
  const given = task.pose(subject, {});
  // A position that can have only one task, as a puzzle can, is a problem already.
  return (
    <Frame to={task.address(subject)}>
      {tasks.length === 1 ? (
        <PosedProblem problem={{ task, given }} step={step} />
      ) : (
        <figure class="embed-figure">{task.figure(given)}</figure>
      )}
    </Frame>
  );
}

function Frame({ to, children }: { readonly to: string; readonly children: ComponentChildren }): VNode {
  return (
    <div class="embed">
      <h1 class="sr-only">{t(shell.name)}</h1>
      {children}
      <a class="embed-source small" href={to} target="_blank" rel="noopener">
        {t(words.open)}
      </a>
    </div>
  );
}
