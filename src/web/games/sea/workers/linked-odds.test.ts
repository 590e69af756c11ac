import { expect, test } from "vitest";
import { recordOfNotes, replayNotes } from "../../../../sea/advice/notes.js";
import { odds, parsePosition, presetRules } from "../../../../sea/index.js";
import { countAhead, countedAhead } from "./linked-odds.js";

test("odds that were counted ahead serve the link's own notes, and no other position", () => {
  const at = (text) => parsePosition(presetRules("classic"), text);
  const text = "a1 sunk, c3 miss, e5 hit";
  countAhead("#/adviser?rules=no-such-rules");
  countAhead(`#/adviser?${new URLSearchParams({ rules: "classic", position: text })}`);
  const { position } = replayNotes(JSON.parse(JSON.stringify(recordOfNotes(at(text), {}))));
  expect(countedAhead(structuredClone(position)).layouts).toBe(odds(at(text)).layouts);
  expect(countedAhead(at(`${text}, j10 miss`))).toBeUndefined();
});
