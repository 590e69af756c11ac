import type { PuzzleStep, Technique } from "../../../../solitaire/explain/step.js";
import { checkedMarks, type PuzzleMarks, withSettled } from "../../../../solitaire/marks.js";
import type { Grade, Puzzle } from "../../../../solitaire/puzzle.js";
import type { Drill } from "../tasks/drill.js";

/** For each step of the lesson, a puzzle's code and the techniques that it shows. */
export const DRILLS = {
  lines: { code: "3211-21103-01402-25", techniques: ["full-line", "line-room"] },
  corners: { code: "322111-032212-121303-6o24l4", techniques: ["full-line", "line-room", "ends", "corners"] },
  longest: { code: "43222111-31401511-33322012-3r40b1w17", techniques: ["only-places"] },
  common: { code: "43222111-13141123-32121214-8l15o2l12o23", techniques: ["common-cells"] },
  neighbours: { code: "322111-123121-211204-15o20", techniques: ["neighbour-lines"] },
  trial: { code: "322111-103132-203023-30w5", techniques: ["trial"] },
} as const satisfies Record<string, { code: string; techniques: readonly Technique[] }>;

export type DrillName = keyof typeof DRILLS;

/** On so small a board, the hard techniques would leave nothing for a trial. */
export const gradeFor = (name: DrillName): Grade => (name === "trial" ? "medium" : "hard");

const HIGHLIGHTED: readonly DrillName[] = ["common", "neighbours"];

/** Cuts a drill out of its puzzle's explanation: the first run of its techniques. */
export function drillOf(name: DrillName, puzzle: Puzzle, all: readonly PuzzleStep[]): Drill {
  const techniques: readonly Technique[] = DRILLS[name].techniques;
  const first = all.findIndex(({ technique }) => techniques.includes(technique));
  const end = all.findIndex(({ technique }, index) => index > first && !techniques.includes(technique));
  const after = (steps: readonly PuzzleStep[]): PuzzleMarks =>
    steps.reduce((marks, step) => withSettled(puzzle, marks, step), checkedMarks(puzzle, ""));
  return {
    puzzle,
    focus: HIGHLIGHTED.includes(name) ? all[first]!.focus : undefined,
    start: after(all.slice(0, first)),
    steps: all.slice(first, end < 0 ? undefined : end),
    solution: after(all),
  };
}
