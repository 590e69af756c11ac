import type { VNode } from "preact";
import type { Message } from "../../i18n/translate.js";

/** A whole number that a question depends on. Its id is its name in addresses, so it never changes. */
export interface Quantity {
  readonly id: string;
  readonly name: Message;
  readonly min: number;
  readonly max: number;
  /** What is asked until the pupil chooses: a range such as `4-10`, or one number. */
  readonly usual: string;
}

/** A number for each quantity, by its id. */
export type Case = Readonly<Record<string, number>>;

/** A question with a table of answers, at `#/tables?ask=ID`. A game lists its own in `questions/index.tsx`. */
export interface Question {
  readonly id: string;
  readonly title: Message;
  /** What a cell holds, and under which rules. */
  readonly about: Message;
  readonly rows: Quantity;
  readonly columns: Quantity;
  /** The same all over the table. */
  readonly fixed?: Quantity;
  /** One short word for a cell whose answer is no number. */
  readonly none: Message;
  /** If present, a guess is only this word or `none`, and not the number. */
  readonly some?: Message;
  /** A `KletkaError` from an engine is taken for `too-large`. */
  solve(given: Case, signal: AbortSignal): Promise<Outcome>;
}

export type Outcome = Finding | "too-large";

export interface Finding {
  readonly value: number | bigint | null;
  /** The answer as a sentence, with its board, proof or game. */
  show(): VNode;
}
