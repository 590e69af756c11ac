import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { lessonWords } from "../../i18n/web/lessons.js";
import { playWords } from "../../i18n/web/play.js";
import { href } from "../kit/router.js";
import { t } from "../kit/settings.js";
import { BoardLayout, type BoardLayoutProps } from "../kit/ui/board-layout.js";
import { Button, LinkButton } from "../kit/ui/controls.js";
import { Icon } from "../kit/ui/icon.js";
import { InView } from "../kit/ui/in-view.js";
import { ErrorText, Progress, useAnnouncement } from "../kit/ui/notices.js";
import { ShareButton } from "../kit/ui/share-button.js";
import type { Attempting } from "./attempt.js";
import { SetForRoom } from "./classwork/set-for-room.js";
import type { Wording } from "./problem.js";
import "./lessons.css";

/** A step of a lesson, or a problem posed anywhere else, as its page presents it to the body that draws it. */
export interface OpenStep extends Attempting {
  /** False if the link was shared with hints off. */
  readonly hints: boolean;
  readonly title?: string;
  /** The board to put in a shared link, if it is not `board`. */
  readonly sharedBoard?: string;
  /** Whether the board came from someone else, so that finding it solved earns nothing. */
  readonly borrowed?: boolean;
  /** The address of what follows this step. Endless practice has none. */
  readonly next?: string;
  readonly restartable?: boolean;
  /** Whether the learner came here from another step. */
  readonly moved?: boolean;
  /** The step's path under `#/lessons`, and its lesson's title. */
  readonly share?: { readonly path: string; readonly title: string };
  readonly notice?: VNode | null;
}

interface ProvidedStep extends OpenStep {
  /** How often the learner has acted. */
  readonly acts: number;
  onAct(): void;
  readonly whole?: OpenStep;
}

const StepContext = createContext<ProvidedStep | null>(null);

/** Give it a new `key` for each step. */
export function StepProvider({ step, children }: { readonly step: OpenStep; readonly children: VNode }): VNode {
  const [acts, setActs] = useState(0);
  const onAct = (): void => setActs((count) => count + 1);
  const setBoard: Attempting["setBoard"] = (board, by) => {
    if (by !== "page") onAct();
    step.setBoard(board, by);
  };
  return <StepContext.Provider value={{ ...step, setBoard, acts, onAct }}>{children}</StepContext.Provider>;
}

export const useStep = (): OpenStep => useContext(StepContext)!;

/** For a body that plays another within itself, as on a part of its board. Restart still clears the whole. */
export function Within({ children, ...changes }: Partial<OpenStep> & { readonly children: VNode }): VNode {
  const step = useContext(StepContext)!;
  return (
    <StepContext.Provider value={{ ...step, ...changes, whole: step.whole ?? step }}>{children}</StepContext.Provider>
  );
}

/** Notes the problem as solved once the learner has made `solved` true. `StepLayout` calls it. */
export function useSolved(solved: boolean): void {
  const step = useStep();
  const earns = useRef(!step.borrowed);
  useLayoutEffect(() => {
    if (!solved) earns.current = true;
    else if (earns.current) step.onSolved();
  }, [solved]);
}

/** Notes a mistake whenever `wrong` becomes true. */
export function useMistake(wrong: boolean): void {
  const { onMistake } = useStep();
  useLayoutEffect(() => {
    if (wrong) onMistake();
  }, [wrong]);
}

interface StepLayoutProps extends Pick<BoardLayoutProps, "size" | "board" | "under" | "actions"> {
  /** The explanation and the task. */
  readonly intro: ComponentChildren;
  /** The board as a still `svg`, for saving. */
  readonly picture: VNode;
  /** Once the learner has made this true, the step is remembered as solved. */
  readonly solved: boolean;
  /** For a task with no wrong answer to give, where clearing the board owns up to one. */
  readonly restartIsMistake?: boolean;
  /** Feedback, and whatever else is read beside the board. */
  readonly children?: ComponentChildren;
}

export function StepLayout(props: StepLayoutProps): VNode {
  const { size, board, under, actions, intro, picture, solved, restartIsMistake, children } = props;
  const step = useContext(StepContext)!;
  const { share, next, done } = step;
  const sharedQuery = { board: (step.sharedBoard ?? step.board) || undefined };
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!step.moved) return;
    // The link that led here has gone with its step, so the keyboard starts again from the new heading.
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  useSolved(solved);
  // A try that is refused changes no board, but its feedback must be seen too.
  const noteTry = ({ target }: Event): void => void ((target as Element).closest(".board-box") && step.onAct());
  const onward = next && (
    <LinkButton href={next} kind={done ? "primary" : undefined}>
      {t(done ? lessonWords.next : lessonWords.skip)}
      <Icon name="next" />
    </LinkButton>
  );
  return (
    <div class="step" data-solved={solved} onClickCapture={noteTry} onKeyDownCapture={noteTry}>
      <BoardLayout
        {...{ size, board, under, actions }}
        expects="story"
        next={solved && onward}
        answer={
          <>
            <div class="step-intro stack">
              {step.title && (
                <h2 ref={heading} tabIndex={-1}>
                  {step.title}
                </h2>
              )}
              {intro}
            </div>
            {children}
            {step.notice}
          </>
        }
      >
        <div class="row step-foot no-print">
          {step.restartable && <RestartButton step={step.whole ?? step} isMistake={restartIsMistake && !solved} />}
          {share && (
            <ShareButton
              to={href(`lessons/${share.path}`, sharedQuery)}
              embed={href(`embed/${share.path}`, sharedQuery)}
              more={(link) => <SetForRoom title={share.title} link={link} />}
              name={share.path.replace("/", "-")}
              picture={picture}
              hints={step.hints}
            />
          )}
          {!solved && onward}
        </div>
      </BoardLayout>
    </div>
  );
}

/** Until the next move, it offers to bring back what it cleared. */
function RestartButton({ step, isMistake }: { readonly step: Attempting; readonly isMistake?: boolean }): VNode {
  const { board, setBoard, onMistake } = step;
  const [cleared, setCleared] = useState<{ readonly board: string; readonly forgive?: () => void } | null>(null);
  const restores = board === "" && cleared !== null;
  const press = (): void => {
    if (restores) cleared.forgive?.();
    setCleared(restores ? null : { board, forgive: isMistake ? onMistake() : undefined });
    setBoard(restores ? cleared.board : "", "page");
  };
  return (
    <Button once kind="quiet" icon={restores ? "undo" : "again"} disabled={board === "" && !restores} onClick={press}>
      {t(restores ? lessonWords.restore : lessonWords.restart)}
    </Button>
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
      {text.split("\n\n").map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </>
  );
}

/** The story, and then what the learner is asked to do. */
export function Intro({ story, idea, instruction }: Partial<Wording>): VNode {
  const { hints } = useStep();
  const said = [story, hints && idea].filter(Boolean).join(" ");
  return (
    <>
      {said && <Prose text={said} />}
      <p class="step-task">{instruction}</p>
    </>
  );
}

/** What the board says now. A screen reader hears each change, and once the learner has acted it is kept in view. */
export function Feedback({ text, tone }: { readonly text: string; readonly tone?: "good" | "warning" }): VNode {
  useAnnouncement(text);
  const { acts } = useContext(StepContext)!;
  return (
    <InView news={acts ? `${acts} ${text}` : null}>
      <p class={`note step-feedback ${tone ?? ""}`}>{text}</p>
    </InView>
  );
}
