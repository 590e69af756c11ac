import { expect, test } from "vitest";
import { hintFor } from "../../../../solitaire/explain/hint.js";
import { explainPuzzle, puzzleFromCode } from "../../../../solitaire/index.js";
import { withMark, withSettled } from "../../../../solitaire/marks.js";
import { unmarked, wrongMarks } from "../tasks/drill.js";
import { DRILLS, drillOf, gradeFor } from "./drills.js";

function drill(name) {
  const puzzle = puzzleFromCode(DRILLS[name].code);
  const { steps } = explainPuzzle(puzzle, { upTo: gradeFor(name) });
  return { ...drillOf(name, puzzle, steps), all: steps };
}

test("the first two drills are whole puzzles, which their techniques finish", () => {
  for (const { steps, all } of [drill("lines"), drill("corners")]) expect(steps).toEqual(all);
  expect(drill("corners").steps.map(({ phrase }) => phrase)).toEqual(
    expect.arrayContaining(["clue-boat", "clue-end", "corners"]),
  );
});

test("each of the others is the one step that its task speaks of", () => {
  expect(drill("longest").steps).toMatchObject([{ phrase: "only-places", params: { size: 4 } }]);
  expect(drill("common").steps).toMatchObject([{ phrase: "ship-ways", params: { size: 4 } }]);
  expect(drill("neighbours").steps).toMatchObject([{ phrase: "beside-line" }]);
  expect(drill("trial").steps).toMatchObject([{ refutation: { steps: { length: 3 } } }]);
});

test.each(Object.keys(DRILLS).filter((name) => name !== "trial"))("following the hints does the task of %s", (name) => {
  const { puzzle, start, steps } = drill(name);
  let [marks, count] = [start, 0];
  for (; unmarked(steps, marks).length > 0; count++) marks = withSettled(puzzle, marks, hintFor(puzzle, marks).step);
  expect([count <= steps.length, wrongMarks(drill(name), marks)]).toEqual([true, []]);
});

test("a wrong mark on one of the step's own cells is wrong", () => {
  const { puzzle, start, steps } = drill("common");
  const [cell] = steps[0].water;
  expect(wrongMarks(drill("common"), withMark(puzzle, start, [cell], "#"))).toEqual([cell]);
});
