import * as z from "zod/mini";

/** What a thing was before each change, and before each undo. In each list the nearest is the first. */
export interface Steps<T> {
  readonly past: readonly T[];
  readonly future: readonly T[];
}

export const NO_STEPS: Steps<never> = { past: [], future: [] };

const MOST_STEPS = 50;
/** Steps are whole copies, so a large thing keeps fewer. */
const MOST_CHARACTERS = 150_000;

const anyList = z.array(z.unknown());
const storedSteps = z.object({ past: anyList, future: anyList });

/** Reads every step now, so that a damaged history is dropped rather than failing at a tap. */
export function readSteps<T>(stored: unknown, readStep: (step: unknown) => T): Steps<T> {
  // The first releases kept no future for notes and fleets, and their past with the earliest first.
  const steps = Array.isArray(stored) ? { past: stored.toReversed(), future: [] } : (stored ?? NO_STEPS);
  const { past, future } = storedSteps.parse(steps);
  return { past: past.map((step) => readStep(step)), future: future.map((step) => readStep(step)) };
}

export interface Edited<T> {
  /** A kept signal makes the steps outlast a reload. */
  readonly steps: { value: Steps<T> };
  /** Asked afresh by each action, since two may come before the next redraw. */
  now(): T;
  /** Returns false if the value could not be kept. Then no step is taken. */
  set(value: T, isUndo: boolean): unknown;
  /** Where Undo goes once the steps have run out, for a thing that holds its own past. */
  earlier?(): T | undefined;
  /** How many steps are remembered. The default suits steps that are stored. */
  readonly most?: number;
}

export interface Undoable<T> {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** One step. A change to an equal value is none. */
  change(value: T): void;
  /** Each returns what it has brought back, if anything. */
  undo(): T | undefined;
  redo(): T | undefined;
}

/** Undo and redo for any plain data. */
export function undoable<T>({ steps, now, set, earlier, most = MOST_STEPS }: Edited<T>): Undoable<T> {
  const previous = (): T | undefined => steps.value.past[0] ?? earlier?.();
  const go = (to: T | undefined, isUndo: boolean, after: (left: T, before: Steps<T>) => Steps<T>): T | undefined => {
    const [left, before] = [now(), steps.value];
    if (to === undefined || set(to, isUndo) === false) return undefined;
    steps.value = after(left, before);
    return to;
  };
  return {
    canUndo: previous() !== undefined,
    canRedo: steps.value.future.length > 0,
    change(value): void {
      const text = JSON.stringify(value);
      if (text === JSON.stringify(now())) return;
      const room = Math.min(Math.ceil(MOST_CHARACTERS / text.length), most);
      go(value, false, (left, { past }) => ({ past: [left, ...past].slice(0, room), future: [] }));
    },
    undo: () => go(previous(), true, (left, { past, future }) => ({ past: past.slice(1), future: [left, ...future] })),
    redo: () =>
      go(steps.value.future[0], false, (left, { past, future }) => ({
        past: [left, ...past],
        future: future.slice(1),
      })),
  };
}
