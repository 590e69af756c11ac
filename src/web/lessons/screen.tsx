import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { lessonWords } from "../../i18n/web/lessons.js";
import { href, navigate, type ScreenProps } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { LinkButton } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { Page } from "../ui/page.js";
import { Contents } from "./contents.js";
import type { Course, Lesson, Step } from "./course.js";
import { COURSES } from "./courses.js";
import { isSolved, stepName } from "./progress.js";
import { carried, StepContext } from "./step.js";
import "./lessons.css";

export default function Screen({ path: [lessonId, stepId], query }: ScreenProps): VNode {
  const course = COURSES.find(({ lessons }) => lessons.some(({ id }) => id === lessonId));
  const lesson = course?.lessons.find(({ id }) => id === lessonId);
  const step = lesson && (stepId ? lesson.steps.find(({ id }) => id === stepId) : firstUnsolved(lesson));
  if (!course || !lesson || !step) return <Contents lost={lessonId !== undefined} />;
  return <LessonPage course={course} lesson={lesson} step={step} query={query} pinned={stepId !== undefined} />;
}

function firstUnsolved(lesson: Lesson): Step {
  return lesson.steps.find((step) => !isSolved(lesson, step)) ?? lesson.steps[0]!;
}

interface LessonPageProps {
  readonly course: Course;
  readonly lesson: Lesson;
  readonly step: Step;
  readonly query: URLSearchParams;
  /** Whether the address names the step. */
  readonly pinned: boolean;
}

function LessonPage({ course, lesson, step, query, pinned }: LessonPageProps): VNode {
  const name = stepName(lesson, step);
  const linkTo = (path: string): string => href(`lessons/${path}`, carried(query));
  const names = course.lessons.flatMap((each) => each.steps.map((part) => stepName(each, part)));
  const following = names[names.indexOf(name) + 1];
  const next = following ? linkTo(following) : href("lessons");

  useEffect(() => {
    if (!pinned) navigate(href(`lessons/${name}`, Object.fromEntries(query)), { replace: true });
  }, [pinned, name]);
  const opened = useRef<string | null>(name);
  if (opened.current !== name) opened.current = null;

  const actions = (
    <>
      {lesson.steps.length > 1 && (
        <nav class="step-links" aria-label={t(lessonWords.steps)}>
          {lesson.steps.map((part, index) => {
            const solved = !lesson.endless && isSolved(lesson, part);
            const label = t(lessonWords.step, { number: index + 1, title: t(part.title), solved: String(solved) });
            return (
              <a
                key={part.id}
                href={linkTo(stepName(lesson, part))}
                class={solved ? "solved" : undefined}
                aria-current={part === step ? "step" : undefined}
                aria-label={label}
                title={label}
              >
                {solved ? <Icon name="check" /> : index + 1}
              </a>
            );
          })}
        </nav>
      )}
      <LinkButton href={href("lessons")} kind="quiet">
        {t(lessonWords.all)}
      </LinkButton>
    </>
  );
  return (
    <Page title={t(lesson.title)} actions={actions}>
      <StepContext.Provider value={{ lesson, step, query, next, moved: opened.current === null }}>
        <step.Body key={name} />
      </StepContext.Provider>
    </Page>
  );
}
