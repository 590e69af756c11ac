import { expect, test } from "vitest";
import { presetRules } from "../../hunt/presets.js";
import { huntKind } from "./hunt-referee.js";

test("one board of a family serves as a preset does, and a range is refused", () => {
  expect(huntKind.admitRules("ladder:6")).toEqual(presetRules("ladder:6"));
  expect(() => huntKind.admitRules("ladder:2-8")).toThrow(expect.objectContaining({ code: "several-boards" }));
});
