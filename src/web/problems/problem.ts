import type { ComponentChildren, VNode } from "preact";
import type { Remark } from "../../core/remarks.js";
import type { Message, MessageParams } from "../../i18n/translate.js";
import type { SvgNode } from "../../pictures/svg.js";
import { t } from "../kit/settings.js";
import type { ReasonStep } from "./reasons.js";

/** A task set on a position. Lessons, worksheets, sets, the daily challenge and second tries all pose these. */
export interface Problem<Given = unknown> {
  readonly task: Task<Given>;
  /** The position, and whatever else the task needs, as plain data. */
  readonly given: Given;
  /** In a teacher's own words. */
  readonly question?: string;
  /** Words to use in place of the task's. A function, so that they follow the reader's language and letters. */
  words?(): Partial<Wording>;
}

export interface Wording {
  readonly story: string;
  /** How to go about it. It is left out with hints off. */
  readonly idea?: string;
  readonly instruction: string;
  /** What one has to know besides the picture. */
  readonly givens: string;
  /** What to take away, once it is solved. */
  readonly moral?: string;
  readonly answer?: string;
}

export interface BodyProps<Given> {
  readonly problem: Problem<Given>;
  /** More buttons for the row of actions. */
  readonly actions?: ComponentChildren;
  /** More for the panel beside the board. */
  readonly children?: ComponentChildren;
}

/** One thing that can be asked in a game: how it is put, played, drawn and answered. */
export interface Task<Given = unknown> {
  /** A set's file holds it, so it never changes. */
  readonly id: string;
  instruction(given: Given): string;
  givens(given: Given): string;
  /** The problem on a live board. It calls `useStep`. */
  Body(props: BodyProps<Given>): VNode;
  /** For paper. It gives nothing away. */
  figure(given: Given): VNode;
  /** A task that can only be played, such as finding a hidden fleet, has no answer to work out. */
  examine?(given: Given, signal: AbortSignal): Promise<Answer>;
}

/** What is wrong with a problem. It is `unchecked` where the search was too long to tell. */
export type Flaw = "no-answer" | "ambiguous" | "trivial" | "unchecked";

export interface Answer {
  /** Where there is no answer, it says why. */
  text(): string;
  figure?(): VNode;
  reason?(): readonly ReasonStep[];
  /** Every position that the reason, or one of these, stops at by name. */
  readonly cited?: readonly Citation[];
  readonly flaw?: Flaw;
  /** The choices that give the problem an answer with no slack. */
  readonly best?: Choices;
  /** A remark for the problem's author. */
  advice?(): string;
}

/** A known position with its own argument. A sheet prints it once, however many answers lean on it. */
export interface Citation extends Required<Pick<Answer, "text" | "figure" | "reason">> {
  readonly id: string;
}

/** What a teacher has chosen besides the position, such as a number of shots. It may have been stored, so check it. */
export type Choices = Readonly<Record<string, unknown>>;

/** A task that a teacher can set on a `Subject`, which is a position of their own. */
export interface OwnTask<Subject = unknown, Given extends Subject = Subject> extends Task<Given> {
  readonly name: Message;
  pose(subject: Subject, choices: Choices): Given;
  Choose?(props: { readonly given: Given; onChange(choices: Choices): void }): VNode;
  /** From and to the fields of a set's file. What `write` gives names the problem, so its order never changes. */
  read(file: unknown): Given;
  write(given: Given): object;
  /** The `href` that opens the position on its game's own screen. */
  address(subject: Subject): string;
  /** The `figure`, for a file. */
  svg(subject: Subject): SvgNode;
  /** Whether `examine` may keep a phone busy for long, so that it should wait to be asked. */
  isSlow?(subject: Subject): boolean;
  /** Present if a server can check its boards. It asks a room's host what to race on, and makes that. */
  RaceForm?(props: { onMade(givens: readonly Given[]): Promise<unknown> }): VNode;
}

/** What a game offers to the authors of problems. */
export interface OwnTasks<Subject = unknown> {
  /** The screen on which a position is set up. */
  readonly editor: { readonly name: Message; readonly path: string };
  /** The first is offered first. */
  readonly tasks: readonly OwnTask<Subject>[];
  /** Null if the address holds no position of this game. */
  subjectIn(query: URLSearchParams): Subject | null;
  /** The positions in a text of the game's own, each of which makes a problem as it is. Null if it is no such text. */
  subjectsIn?(text: string): { readonly subjects: readonly Subject[]; readonly remarks: readonly Remark[] } | null;
}

export function wordsOf({ task, given, question = "", words }: Problem): Wording {
  return { story: question.trim(), instruction: task.instruction(given), givens: task.givens(given), ...words?.() };
}

/** The whole problem in words, for paper. */
export function problemText(problem: Problem): string {
  const { story, instruction, givens } = wordsOf(problem);
  return [story, instruction, givens].filter(Boolean).join("\n");
}

/** A lesson's words for a problem. A lesson tells the rules in its own time, so there are no givens. */
export function told(
  messages: Readonly<Partial<Record<keyof Wording, Message>>>,
  figures?: MessageParams,
): () => Partial<Wording> {
  const given = Object.entries(messages).filter(([, message]) => message !== undefined);
  return () => ({ givens: "", ...Object.fromEntries(given.map(([part, message]) => [part, t(message, figures)])) });
}
