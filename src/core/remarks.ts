import { excerpt, type Place } from "./errors.js";
import type { Line } from "./text.js";

/** Everything that a reader may skip or assume, with its parameters. Each has its words in `i18n/remarks`. */
export interface RemarkCodes {
  skipped: { text: string };
  "more-remarks": { count: number };
  encoding: { encoding: string };
  link: { rules: "own" | "same" };
  "marks-read": { legend: string };
  "key-read": Record<never, never>;
  "other-reading": { legend: string };
  "digits-as-sizes": Record<never, never>;
  "lettered-rows": Record<never, never>;
  "no-labels": Record<never, never>;
  "from-zero": Record<never, never>;
  "rows-upward": Record<never, never>;
  "row-uneven": Record<never, never>;
  "own-letters": { letters: string };
  chat: Record<never, never>;
  "shots-left-out": { speaker: string; count: number };
  unanswered: { cells: string };
  "answer-read": { text: string; outcome: string };
  "answer-mended": { cells: string };
  "name-size": { name: string; size: number };
  "ship-ends": { cells: string };
  "ship-direction": { text: string; cells: string };
  "ships-from-cells": Record<never, never>;
  "several-splits": { cells: string; otherCells: string };
  "closing-result": { text: string };
  "fleet-read": { ships: string };
  "short-move": { text: string; move: string };
}

export type RemarkCode = keyof RemarkCodes;

/** Something that a reader skipped or assumed. `describeRemark` from `kletka/messages` puts it in words. */
export interface Remark {
  readonly code: RemarkCode;
  readonly params: Readonly<Record<string, string | number>>;
  readonly place: Place;
}

/** More of one kind than this are counted, and not listed. */
const MOST_OF_A_KIND = 8;

/** Collects the remarks on one text. */
export class RemarkLog {
  readonly #remarks: Remark[] = [];
  #unlisted = 0;

  /** A remark that was made already, at any place, is not made again. */
  add<Code extends RemarkCode>(code: Code, params: RemarkCodes[Code], place: Place = {}): void {
    const alike = this.#remarks.filter((remark) => remark.code === code);
    if (alike.some((remark) => JSON.stringify(remark.params) === JSON.stringify(params))) return;
    if (alike.length < MOST_OF_A_KIND) this.#remarks.push({ code, params, place });
    else this.#unlisted++;
  }

  /** For a kind whose first example says it all. */
  addOnce<Code extends RemarkCode>(code: Code, params: RemarkCodes[Code], place: Place = {}): void {
    if (!this.#remarks.some((remark) => remark.code === code)) this.add(code, params, place);
  }

  skip({ text, number }: Line, column?: number): void {
    this.add("skipped", { text: excerpt(text.trim()) }, { line: number, ...(column && { column }) });
  }

  /** In the order of the text. Remarks on the whole of it come last. */
  list(): Remark[] {
    const lineOf = ({ place }: Remark): number => place.line ?? Number.MAX_SAFE_INTEGER;
    const listed = this.#remarks.toSorted((a, b) => lineOf(a) - lineOf(b));
    if (this.#unlisted > 0) listed.push({ code: "more-remarks", params: { count: this.#unlisted }, place: {} });
    return listed;
  }
}
