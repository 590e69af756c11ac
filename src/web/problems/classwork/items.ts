import { PROGRESS_ITEM_LENGTH } from "../../../wire/rooms.js";

/** One thing that a pupil can try or solve: a lesson's step, or a problem of a teacher's set. */
export interface WorkItem {
  readonly kind: "lesson" | "set";
  /** A lesson's id and its step's, or a set's title and the problem's number. */
  readonly work: string;
  readonly part: string;
}

/** An item as a room keeps it. A long title is cut. */
export function itemName({ kind, work, part }: WorkItem): string {
  const head = `${kind}/${part}/`;
  return head + work.slice(0, PROGRESS_ITEM_LENGTH - head.length).replace(/[\ud800-\udbff]$/, "");
}

export function itemNamed(name: string): WorkItem | undefined {
  const [, kind, part = "", work = ""] = /^(lesson|set)\/([^/]+)\/(.*)$/s.exec(name) ?? [];
  return kind === "lesson" || kind === "set" ? { kind, work, part } : undefined;
}
