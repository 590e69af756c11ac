import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_STEPS, readSteps, undoable } from "./steps.js";

function editing(start, more = {}) {
  const thing = { value: start, steps: { value: NO_STEPS } };
  const set = (value) => Object.assign(thing, { value });
  thing.edit = () => undoable({ steps: thing.steps, now: () => thing.value, set, ...more });
  return thing;
}

test("undo and redo walk along one line of values, which a change cuts at the present", () => {
  const action = fc.oneof(fc.constantFrom("undo", "redo"), fc.nat(3));
  const walks = fc.property(fc.array(action, { maxLength: 40, size: "max" }), (actions) => {
    const thing = editing(0);
    let [line, at] = [[0], 0];
    for (const each of actions) {
      if (typeof each === "number") thing.edit().change(each);
      else thing.edit()[each]();
      if (each === "undo") at = Math.max(at - 1, 0);
      else if (each === "redo") at = Math.min(at + 1, line.length - 1);
      else if (each !== line[at]) line = [...line.slice(0, ++at), each];
      expect(thing.value).toBe(line[at]);
      expect(thing.edit()).toMatchObject({ canUndo: at > 0, canRedo: at < line.length - 1 });
    }
  });
  fc.assert(walks, { seed: 1 });
});

test("past its steps, undo asks the thing itself, and that can be redone too", () => {
  const thing = editing("abc", { earlier: () => (thing.value ? thing.value.slice(0, -1) : undefined) });
  expect([1, 2, 3, 4].map(() => thing.edit().undo())).toEqual(["ab", "a", "", undefined]);
  expect([1, 2, 3, 4].map(() => thing.edit().redo())).toEqual(["a", "ab", "abc", undefined]);
});

test("a value that could not be kept takes no step", () => {
  const thing = editing(1, { set: () => false });
  thing.edit().change(2);
  expect(thing.steps.value).toEqual(NO_STEPS);
});

test.each([
  [1, 50],
  [50_000, 3],
])("values of %i characters keep %i steps", (length, steps) => {
  const thing = editing("");
  for (let step = 0; step < 60; step++) thing.edit().change(String(step).padEnd(length));
  expect(thing.steps.value.past).toHaveLength(steps);
});

test("both stored forms of a history open with the nearest step first", () => {
  expect(readSteps(["1", "2"], Number)).toEqual({ past: [2, 1], future: [] });
  expect(readSteps({ past: ["2", "1"], future: ["4"] }, Number)).toEqual({ past: [2, 1], future: [4] });
  expect(readSteps(undefined, Number)).toEqual(NO_STEPS);
  expect(() => readSteps({ past: 1 }, Number)).toThrow();
});
