import type { Message } from "../../translate.js";

/** An address in the page, without its `#/`. A lesson or a worksheet names itself, and any other screen needs a name. */
export type PlanLink = string | { readonly to: string; readonly name: Message };

export interface Stage {
  /** Such as `5–10`. A project's stages have none. */
  readonly minutes?: string;
  readonly text: Message;
  readonly links?: readonly PlanLink[];
  /** When to put the links on the screen, if not at once: some open with the answer. */
  readonly when?: Message;
}

export interface Note {
  readonly heading: Message;
  readonly text: Message;
  readonly links?: readonly PlanLink[];
}

/** A teacher's plan for a meeting, or a pupil's brief for a project. It is at `#/plans/ID`, so its id never changes. */
export interface Plan {
  readonly id: string;
  readonly isProject?: boolean;
  readonly title: Message;
  readonly aim: Message;
  readonly before?: Omit<Note, "heading">;
  readonly stages: readonly Stage[];
  /** `src/web/games/plans.test.ts` checks these against the engines. */
  readonly answers: Message;
  readonly notes?: readonly Note[];
}
