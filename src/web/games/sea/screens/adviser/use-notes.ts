import type { GameRecord, RecordDetails } from "../../../../../core/record.js";
import { recordOfNotes } from "../../../../../sea/advice/notes.js";
import { formatPosition, parsePosition } from "../../../../../sea/notation/position.js";
import type { Position, Turn } from "../../../../../sea/position.js";
import { besideGame } from "../../../../kit/store/games.js";
import { keptBeside } from "../../../../kit/store/kept.js";
import { readSteps, undoable } from "../../../../kit/undo/steps.js";
import { turnUndone } from "./edits.js";

export interface StoredNotes {
  readonly position: Position;
  readonly details: RecordDetails;
}

export interface Notes extends StoredNotes {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The latest turn, if Undo has just taken it out. */
  readonly undone: Turn | undefined;
  change(position: Position): void;
  /** Returns the turn that it took out, if it took out the latest. */
  undo(): Turn | undefined;
  redo(): void;
  rename(title: string): void;
  /** False if it could not be saved. */
  file(under: Pick<RecordDetails, "rival" | "profileAt">): boolean;
}

/** One game's notes. Every change is saved at once, and can be undone even after a reload. */
export function useNotes(id: string, { position, details }: StoredNotes, save: (record: GameRecord) => boolean): Notes {
  const { rules, turns } = position;
  const read = (text: string): Position => parsePosition(rules, text);
  const steps = keptBeside(besideGame(id, "undo"), (stored) =>
    readSteps(stored, (text) => formatPosition(read(text as string))),
  );
  const { canUndo, canRedo, change, undo, redo } = undoable({
    steps,
    now: () => formatPosition(position),
    set: (text) => save(recordOfNotes(read(text), details)),
    earlier: () => (turns.length > 0 ? formatPosition({ ...position, turns: turns.slice(0, -1) }) : undefined),
  });
  const [next] = steps.value.future;
  return {
    position,
    details,
    canUndo,
    canRedo,
    undone: next === undefined ? undefined : turnUndone(read(next), position),
    change: (to) => change(formatPosition(to)),
    undo(): Turn | undefined {
      const previous = undo();
      return previous === undefined ? undefined : turnUndone(position, read(previous));
    },
    redo,
    file: (under) => save(recordOfNotes(position, { ...details, ...under })),
    rename: (title) => void save(recordOfNotes(position, { ...details, title: title.trim() || undefined })),
  };
}
