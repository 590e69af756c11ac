import type { Position as HuntPosition } from "../../hunt/position.js";
import type { Rules as HuntRules, Side } from "../../hunt/rules.js";
import type { Position as SeaPosition } from "../../sea/position.js";
import type { Puzzle } from "../../solitaire/puzzle.js";

export interface SeaSubject {
  readonly game: "sea";
  readonly position: SeaPosition;
}

export interface HuntSubject {
  readonly game: "hunt";
  readonly rules: HuntRules;
  readonly position: HuntPosition;
}

export interface PuzzleSubject {
  readonly game: "solitaire";
  readonly puzzle: Puzzle;
}

/** A position in any game, before a task is set on it. */
export type Subject = SeaSubject | HuntSubject | PuzzleSubject;

/** What the page can check in each game. These are words of the file format, so they never change. */
export const TASKS = {
  sea: ["sure-cell", "no-miss", "hit-in"],
  hunt: ["who-wins", "win"],
  solitaire: ["puzzle"],
} as const;

export type TaskName = (typeof TASKS)[Subject["game"]][number];

interface Asked {
  /** In the teacher's own words. It may be empty. */
  readonly question: string;
}

export type SeaProblem = SeaSubject &
  Asked &
  ({ readonly task: "sure-cell" } | { readonly task: "no-miss" } | { readonly task: "hit-in"; readonly shots: number });

export type HuntProblem = HuntSubject &
  Asked &
  ({ readonly task: "who-wins" } | { readonly task: "win"; readonly side: Side });

export type PuzzleProblem = PuzzleSubject & Asked & { readonly task: "puzzle" };

export type OwnProblem = SeaProblem | HuntProblem | PuzzleProblem;

export interface ProblemSet {
  readonly title: string;
  readonly problems: readonly OwnProblem[];
}
