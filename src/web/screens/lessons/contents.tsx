import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lessonWords } from "../../../i18n/web/lessons.js";
import { shell } from "../../../i18n/web/shell.js";
import { COURSES } from "../../games/courses.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton } from "../../kit/ui/controls.js";
import { Confirm } from "../../kit/ui/dialog.js";
import { Icon } from "../../kit/ui/icon.js";
import { Page } from "../../kit/ui/page.js";
import type { Lesson } from "../../problems/course.js";
import { forgetProgress, hasProgress, isSolved } from "../../problems/progress.js";
import "./contents.css";

interface ContentsProps {
  /** For an address that names no lesson or step. */
  readonly lost: boolean;
  /** The query that the lessons' links carry on. */
  readonly carried: { readonly hints?: string };
}

const isBegun = (lesson: Lesson): boolean => lesson.steps.some((step) => isSolved(lesson, step));

/** Every lesson, with the learner's progress. */
export function Contents({ lost, carried }: ContentsProps): VNode {
  const [forgetting, setForgetting] = useState(false);
  // All the courses make six screenfuls of a phone, so there those not yet begun are folded.
  const isWide = innerWidth > 640;
  const worksheet = (
    <LinkButton href={href("worksheet", { difficulty: "easy", count: 12 })} icon="print">
      {t(shell.worksheet)}
    </LinkButton>
  );
  return (
    <Page title={t(shell.lessons)} actions={!carried.hints && worksheet}>
      {lost && <p class="note warning">{t(lessonWords.lost)}</p>}
      {COURSES.map(({ title, lessons }, place) => (
        <details key={title.en} class="course" open={isWide || place === 0 || lessons.some(isBegun)}>
          <summary>
            <h2>{t(title)}</h2>
          </summary>
          <ol class="lesson-list">
            {lessons.map((lesson, index) => (
              <LessonCard
                key={lesson.id}
                lesson={lesson}
                number={index + 1}
                to={href(`lessons/${lesson.id}`, carried)}
              />
            ))}
          </ol>
        </details>
      ))}
      <p class="muted small lesson-credit">{t(lessonWords.credit)}</p>
      {hasProgress() && (
        <p>
          <Button kind="quiet" icon="trash" onClick={() => setForgetting(true)}>
            {t(lessonWords.forget)}
          </Button>
        </p>
      )}
      {forgetting && (
        <Confirm
          title={t(lessonWords.forget)}
          action={t(lessonWords.forgetNow)}
          onConfirm={forgetProgress}
          onClose={() => setForgetting(false)}
        >
          <p>{t(lessonWords.forgetWhat)}</p>
        </Confirm>
      )}
    </Page>
  );
}

function LessonCard({
  lesson,
  number,
  to,
}: {
  readonly lesson: Lesson;
  readonly number: number;
  readonly to: string;
}): VNode {
  const total = lesson.steps.length;
  const solved = lesson.steps.filter((step) => isSolved(lesson, step)).length;
  const finished = !lesson.endless && solved === total;
  return (
    <li>
      <a class={finished ? "card lesson-card solved" : "card lesson-card"} href={to}>
        <span class="lesson-number" aria-hidden="true">
          {lesson.endless ? "∞" : finished ? <Icon name="check" /> : number}
        </span>
        <h3>{t(lesson.title)}</h3>
        <p>{t(lesson.summary)}</p>
        {!lesson.endless && (
          <p class="muted small lesson-progress">
            <span aria-hidden="true">
              {lesson.steps.map((step) => (
                <i key={step.id} class={isSolved(lesson, step) ? "solved" : undefined} />
              ))}
            </span>
            {finished ? t(lessonWords.finished) : t(lessonWords.progress, { solved, total })}
          </p>
        )}
      </a>
    </li>
  );
}
