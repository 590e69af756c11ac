import type { Signal } from "@preact/signals";
import type { Guess } from "../../../../pictures/sea/drawing.js";
import type { Cell } from "../../../../sea/cells.js";
import { keptBeside } from "../../../kit/store/kept.js";
import { storedKind } from "../../../kit/store/kinds.js";
import { union } from "../../../kit/store/merges.js";

/** What a player has jotted on the other's board. It is no part of the game's record. */
export interface Notes {
  /** The cells picked for a salvo, and the number of salvos fired before it. */
  readonly aim: readonly Cell[];
  readonly aimedAfter: number;
  readonly pencil: readonly (readonly [Cell, Guess])[];
  readonly odds: boolean;
  /** Whether a hint or the odds were ever shown. */
  readonly helped: boolean;
}

function read(stored: unknown): Notes {
  const { aim = [], aimedAfter = 0, pencil = [], odds, helped } = (stored ?? {}) as Partial<Notes>;
  return {
    aim: aim.filter(Number.isInteger),
    aimedAfter,
    pencil: pencil.filter(([, guess]) => guess === "ship" || guess === "water"),
    odds: odds === true,
    helped: helped === true || odds === true,
  };
}

const merge = (mine: Notes, theirs: Notes): Notes => ({
  ...(theirs.aimedAfter > mine.aimedAfter ? theirs : mine),
  pencil: union(mine.pencil, theirs.pencil, ([cell]) => cell),
  helped: mine.helped || theirs.helped,
});

for (const key of [
  "beside:*:notes-0",
  "beside:*:notes-1",
  "beside-seat:*:notes",
  "beside-chat:*:notes",
  "daily-play:*:pencil",
]) {
  storedKind({ key, read, merge });
}

export const keptNotes = (key: string): Signal<Notes> => keptBeside(key, read);

/** Each touch of the pencil goes on from nothing to a ship, to water, and back to nothing. */
export function pencilled(notes: Notes, cell: Cell): Notes {
  const pencil = new Map(notes.pencil);
  if (pencil.get(cell) === "water") pencil.delete(cell);
  else pencil.set(cell, pencil.has(cell) ? "water" : "ship");
  return { ...notes, pencil: [...pencil] };
}
