import type { GameRecord, RecordDetails } from "../../../../../core/record.js";
import { recordOfNotes } from "../../../../../sea/advice/notes.js";
import { formatPosition, parsePosition } from "../../../../../sea/notation/position.js";
import type { Position, Turn } from "../../../../../sea/position.js";
import { besideGame } from "../../../../kit/store/games.js";
import { kept } from "../../../../kit/store/storage.js";
import { turnUndone } from "./edits.js";

/** How many changes can be undone. Beyond them, Undo takes back the last answer. */
const UNDO_DEPTH = 50;

export interface StoredNotes {
  readonly position: Position;
  readonly details: RecordDetails;
}

export interface Notes extends StoredNotes {
  readonly canUndo: boolean;
  change(position: Position): void;
  /** Returns the turn that it took out, if it took out the latest. */
  undo(): Turn | undefined;
  rename(title: string): void;
  /** False if it could not be saved. */
  file(under: Pick<RecordDetails, "rival" | "profileAt">): boolean;
}

/** One game's notes. Every change is saved at once, and can be undone even after a reload. */
export function useNotes(id: string, { position, details }: StoredNotes, save: (record: GameRecord) => boolean): Notes {
  const { rules, turns } = position;
  const earlier = kept(besideGame(id, "undo"), (stored): string[] => {
    // Reading each one now means that a damaged history is dropped, rather than failing at a tap.
    return Array.isArray(stored) ? stored.map((text) => formatPosition(parsePosition(rules, text))) : [];
  });
  return {
    position,
    details,
    canUndo: earlier.value.length > 0 || turns.length > 0,
    change(next): void {
      const before = formatPosition(position);
      if (formatPosition(next) === before || !save(recordOfNotes(next, details))) return;
      earlier.value = [...earlier.value.slice(1 - UNDO_DEPTH), before];
    },
    undo(): Turn | undefined {
      const last = earlier.value.at(-1);
      const previous = last === undefined ? { ...position, turns: turns.slice(0, -1) } : parsePosition(rules, last);
      if (!save(recordOfNotes(previous, details))) return undefined;
      earlier.value = earlier.value.slice(0, -1);
      return turnUndone(position, previous);
    },
    file: (under) => save(recordOfNotes(position, { ...details, ...under })),
    rename: (title) => void save(recordOfNotes(position, { ...details, title: title.trim() || undefined })),
  };
}
