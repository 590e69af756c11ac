import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { lessonWords } from "../../i18n/web/lessons.js";
import { playWords } from "../../i18n/web/play.js";
import { href, navigate } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { Button, LinkButton } from "../ui/controls.js";
import { ErrorText, Progress, useAnnouncement } from "../ui/notices.js";
import { ShareButton } from "../ui/share-button.js";
import type { Lesson, Step } from "./course.js";
import { isSolved, keepBoard, keptBoard, markSolved, stepName } from "./progress.js";

interface OpenStep {
  readonly lesson: Lesson;
  readonly step: Step;
  readonly query: URLSearchParams;
  /** The address of what follows this step. */
  readonly next: string;
  /** Whether the learner came here from another step. */
  readonly moved: boolean;
}

export const StepContext = createContext<OpenStep | null>(null);

interface StepState {
  /** False if the link was shared with hints off. */
  readonly hints: boolean;
  /**
   * The step's board as a short text of its own making, or "" at first. It survives a reload and travels in
   * shared links, so it may be anything at all: read it with care.
   */
  readonly board: string;
  setBoard(text: string): void;
}

const hintsIn = (query: URLSearchParams): boolean => query.get("hints") !== "off";

/** The part of a lesson's address that carries on from step to step. */
export const carried = (query: URLSearchParams): { hints?: string } => (hintsIn(query) ? {} : { hints: "off" });

export function useStep(): StepState {
  const { lesson, step, query } = useContext(StepContext)!;
  return {
    hints: hintsIn(query),
    board: query.get("board") ?? keptBoard(lesson, step),
    setBoard(text) {
      keepBoard(lesson, step, text);
      // A board that came in a link replaces the learner's own only once it is touched.
      if (query.has("board")) navigate(href(`lessons/${stepName(lesson, step)}`, carried(query)), { replace: true });
    },
  };
}

interface StepLayoutProps {
  /** The explanation and the task. On a phone it stands above the board. */
  readonly intro: ComponentChildren;
  readonly board: ComponentChildren;
  /** The board as a still `svg`, for saving. */
  readonly picture: VNode;
  /** Once this has been true, the step is remembered as solved. */
  readonly solved: boolean;
  /** The board to put in a shared link, if it is not the one that `useStep` gives. */
  readonly sharedBoard?: string;
  /** Feedback and controls. */
  readonly children?: ComponentChildren;
}

export function StepLayout({ intro, board, picture, solved, sharedBoard, children }: StepLayoutProps): VNode {
  const { lesson, step, query, next, moved } = useContext(StepContext)!;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!moved) return;
    // The link that led here has gone with its step, so the keyboard starts again from the new heading.
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const state = useStep();
  useEffect(() => (solved ? markSolved(lesson, step) : undefined), [solved]);
  const done = solved || isSolved(lesson, step);
  const shared = href(`lessons/${stepName(lesson, step)}`, { board: sharedBoard ?? state.board });
  return (
    <div class="step" data-solved={solved}>
      <div class="step-intro stack">
        <h2 ref={heading} tabIndex={-1}>
          {t(step.title)}
        </h2>
        {intro}
      </div>
      <div class="step-board">{board}</div>
      <div class="step-panel stack">
        {children}
        <div class="row step-foot no-print">
          {!lesson.endless && (
            <Button
              kind="quiet"
              icon="first"
              label={t(lessonWords.restart)}
              disabled={state.board === ""}
              onClick={() => state.setBoard("")}
            />
          )}
          <ShareButton to={shared} name={`${lesson.id}-${step.id}`} picture={picture} hints={hintsIn(query)} />
          {!lesson.endless && (
            <LinkButton href={next} kind={done ? "primary" : undefined} icon="next">
              {t(done ? lessonWords.next : lessonWords.skip)}
            </LinkButton>
          )}
        </div>
      </div>
    </div>
  );
}

/** Stands in for a step until the worker has answered. */
export function Waiting({ error }: { readonly error: unknown }): VNode {
  return error ? <ErrorText error={error} /> : <Progress label={t(playWords.thinking)} />;
}

/** Text in paragraphs: a blank line starts a new one. */
export function Prose({ text }: { readonly text: string }): VNode {
  return (
    <>
      {text.split("\n\n").map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}

/** What the learner is asked to do. */
export function Task({ text }: { readonly text: string }): VNode {
  return <p class="step-task">{text}</p>;
}

/** What the board says now. A screen reader hears each change. */
export function Feedback({ text, tone }: { readonly text: string; readonly tone?: "good" | "warning" }): VNode {
  useAnnouncement(text);
  return <p class={`note step-feedback ${tone ?? ""}`}>{text}</p>;
}
