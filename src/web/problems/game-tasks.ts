import type { ComponentType, VNode } from "preact";
import type { Side } from "../../hunt/rules.js";
import type { SvgNode } from "../../pictures/svg.js";
import type { Exercise } from "./course.js";
import type { OwnProblem, Subject } from "./own-problem.js";

/** What is wrong with a problem. It is `unchecked` where the search was too long to tell. */
export type Flaw = "no-answer" | "ambiguous" | "trivial" | "unchecked";

/** A problem's answer. Where it has none, `answer` says why. */
export interface Examined extends Pick<Exercise, "answer">, Partial<Pick<Exercise, "solution" | "reason">> {
  readonly flaw?: Flaw;
  /** What the task's number of shots or side should be, for a problem that has an answer and no slack. */
  readonly best?: { readonly shots?: number; readonly side?: Side };
}

/** All that own problems need from one game. */
export interface GameTasks<Placed extends Subject, Posed extends OwnProblem> {
  /** The `href` that opens it on its game's own screen. */
  address(subject: Placed): string;
  /** For paper. It gives nothing away. */
  figure(subject: Placed): VNode;
  /** The same for a file. */
  svg(subject: Placed): SvgNode;
  /** What one has to know besides the picture, in words. */
  givens(subject: Placed): string;
  instruction(problem: Posed): string;
  /** The problem on a live board. It is the body of a step, with hints off. */
  readonly Body: ComponentType<{ readonly problem: Posed }>;
  examine(problem: Posed, signal: AbortSignal): Promise<Examined>;
  /** Whether `examine` may keep a phone busy for long, so that it should wait to be asked. */
  isSlow?(subject: Placed): boolean;
}
