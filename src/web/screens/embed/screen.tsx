import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { embedWords as words } from "../../../i18n/web/sets.js";
import { shell } from "../../../i18n/web/shell.js";
import { COURSES } from "../../games/courses.js";
import { href, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { type OpenStep, StepProvider } from "../../problems/step.js";
import { tasksOf } from "../../sets/games.js";
import { PosedProblem } from "../../sets/posed.js";
import { unpackSet } from "../../sets/set-link.js";
import { readSubject } from "../../sets/subject.js";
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
  const subject = useMemo(() => readSubject(query), []);
  const [board, setBoard] = useState(query.get("board") ?? "");
  const step = { title: "", board, setBoard, done: false, onSolved: () => {}, moved: false };
  const lesson = COURSES.flatMap(({ lessons }) => lessons).find(({ id }) => id === lessonId);
  const part = lesson?.steps.find(({ id }) => id === stepId);

  if (part) {
    const hints = query.get("hints") !== "off";
    const open: OpenStep = { ...step, title: t(part.title), hints, restartable: true };
    const rest = { board: board || undefined, hints: hints ? undefined : "off" };
    return (
      <Frame to={href(`lessons/${lessonId}/${stepId}`, rest)}>
        <StepProvider step={open}>
          <part.Body />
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
  if (!subject) {
    return (
      <Frame to={href("")}>
        <p class="note error" role="alert">
          {t(words.nothing)}
        </p>
      </Frame>
    );
  }
  const tasks = tasksOf(subject);
  return (
    <Frame to={tasks.address(subject)}>
      {subject.game === "solitaire" ? (
        <PosedProblem problem={{ ...subject, task: "puzzle", question: "" }} step={step} />
      ) : (
        <figure class="embed-figure">{tasks.figure(subject)}</figure>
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
