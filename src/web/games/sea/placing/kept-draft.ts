import type { Fleet } from "../../../../sea/fleet.js";
import type { Rules } from "../../../../sea/rules.js";
import { keptBeside } from "../../../kit/store/kept.js";
import { readSteps, type Undoable, undoable } from "../../../kit/undo/steps.js";
import { soundDraft } from "./draft.js";

/** An unfinished fleet whose every change can be undone, even after a reload. */
export function keptDraft(rules: Rules, key: string): Undoable<Fleet> & { value: Fleet } {
  const read = (stored: unknown): Fleet => soundDraft(rules, stored);
  const draft = keptBeside(key, read);
  const steps = keptBeside(`${key}-undo`, (stored) => readSteps(stored, read));
  const edits = undoable({ steps, now: () => draft.value, set: (fleet) => (draft.value = fleet) });
  return {
    ...edits,
    get value(): Fleet {
      return draft.value;
    },
    set value(fleet: Fleet) {
      edits.change(fleet);
    },
  };
}
