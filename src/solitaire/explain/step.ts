import type { ErrorParams } from "../../core/errors.js";
import type { Cell } from "../../sea/cells.js";
import type { Grade } from "../puzzle.js";

/** Every technique from the simplest up, with the grade that it gives a puzzle. */
export const TECHNIQUES = Object.freeze({
  "full-line": "easy",
  "line-room": "easy",
  corners: "easy",
  ends: "easy",
  "hidden-totals": "easy",
  "only-places": "medium",
  "no-fit": "medium",
  "common-cells": "medium",
  "line-ways": "hard",
  "neighbour-lines": "hard",
  crowding: "hard",
  "long-ships": "hard",
  "rival-lines": "expert",
  "fleet-ways": "expert",
  trial: "expert",
} as const satisfies Record<string, Grade>);

export type Technique = keyof typeof TECHNIQUES;

/** A sentence as data: its name, and what it speaks of. `describeStep` from `kletka/messages` puts it in words. */
export interface StepReason {
  readonly phrase: string;
  /** As in an error. `line` and `otherLine` are rows' numbers or columns' Latin letters, as `axis` says. */
  readonly params: ErrorParams;
  /** The cells to look at. */
  readonly focus: readonly Cell[];
}

export interface PuzzleStep extends StepReason {
  readonly technique: Technique;
  /** The cells that this step settles. */
  readonly water: readonly Cell[];
  readonly ship: readonly Cell[];
  /** For a trial, which supposes the opposite of what it settles: what would follow, and the rule that would break. */
  readonly refutation?: Refutation;
}

export interface Refutation {
  readonly steps: readonly PuzzleStep[];
  readonly clash: StepReason;
}
