import type { Fleet } from "../../../../sea/fleet.js";
import type { Rules } from "../../../../sea/rules.js";
import { kept } from "../../../kit/store/storage.js";
import { soundDraft } from "./draft.js";

const UNDO_DEPTH = 30;

interface KeptDraft {
  value: Fleet;
  readonly canUndo: boolean;
  undo(): void;
}

/** An unfinished fleet whose every change can be undone, even after a reload. */
export function keptDraft(rules: Rules, key: string): KeptDraft {
  const draft = kept(key, (stored) => soundDraft(rules, stored));
  const earlier = kept(`${key}-undo`, (stored) =>
    Array.isArray(stored) ? stored.map((fleet) => soundDraft(rules, fleet)) : [],
  );
  return {
    get value(): Fleet {
      return draft.value;
    },
    set value(fleet: Fleet) {
      earlier.value = [...earlier.value.slice(1 - UNDO_DEPTH), draft.value];
      draft.value = fleet;
    },
    canUndo: earlier.value.length > 0,
    undo(): void {
      draft.value = earlier.value.at(-1) ?? draft.value;
      earlier.value = earlier.value.slice(0, -1);
    },
  };
}
