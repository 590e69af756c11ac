import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { lessonWords } from "../../../i18n/web/lessons.js";
import { COURSES } from "../../games/courses.js";
import { href, navigate, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import { attempting } from "../../problems/attempt.js";
import { useReported } from "../../problems/classwork/report.js";
import type { Course, Lesson, Step } from "../../problems/course.js";
import { StepBody } from "../../problems/posed.js";
import { attemptOnStep, isSolved, stepName } from "../../problems/progress.js";
import { type OpenStep, StepProvider } from "../../problems/step.js";
import { StepLinks, useMoved } from "../../problems/step-links.js";
import { useBoard } from "../../problems/use-board.js";
import { Contents } from "./contents.js";

export default function Screen({ path: [lessonId, stepId], query }: ScreenProps): VNode {
  const course = COURSES.find(({ lessons }) => lessons.some(({ id }) => id === lessonId));
  const lesson = course?.lessons.find(({ id }) => id === lessonId);
  const step = lesson && (stepId ? lesson.steps.find(({ id }) => id === stepId) : firstUnsolved(lesson));
  if (!course || !lesson || !step) return <Contents lost={lessonId !== undefined} carried={carriedBy(query)} />;
  return <LessonPage course={course} lesson={lesson} step={step} query={query} pinned={stepId !== undefined} />;
}

/** The part of an address that carries on through all the lessons. */
const carriedBy = (query: URLSearchParams): { hints?: string } =>
  query.get("hints") === "off" ? { hints: "off" } : {};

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
  const carried = carriedBy(query);
  const linkTo = (path?: string): string => href(path ? `lessons/${path}` : "lessons", carried);
  const names = course.lessons.flatMap((each) => each.steps.map((part) => stepName(each, part)));
  const linked = query.get("board") ?? "";

  useEffect(() => {
    if (!pinned) navigate(href(`lessons/${name}`, Object.fromEntries(query)), { replace: true });
  }, [pinned, name]);

  useReported(lesson.steps.map((each) => attemptOnStep(lesson, each)));

  const open: OpenStep = {
    ...useBoard(attempting(attemptOnStep(lesson, step)), name, linked, linkTo(name)),
    title: t(step.title),
    hints: !carried.hints,
    borrowed: linked !== "",
    next: lesson.endless ? undefined : linkTo(names[names.indexOf(name) + 1]),
    restartable: !lesson.endless,
    moved: useMoved(name),
    share: { path: name, title: t(lesson.title) },
  };
  const links = lesson.steps.map((part, index) => {
    const solved = !lesson.endless && isSolved(lesson, part);
    const label = t(lessonWords.step, { number: index + 1, title: t(part.title), solved: String(solved) });
    return { to: linkTo(stepName(lesson, part)), label, solved, current: part === step };
  });
  const actions = (
    <>
      <StepLinks links={links} />
      <LinkButton href={linkTo()} kind="quiet">
        {t(lessonWords.all)}
      </LinkButton>
    </>
  );
  return (
    <div class={links.length > 1 ? "stepped" : undefined}>
      <Page title={t(lesson.title)} actions={actions} board>
        <StepProvider key={`${name}?${linked}`} step={open}>
          <StepBody step={step} />
        </StepProvider>
      </Page>
    </div>
  );
}
