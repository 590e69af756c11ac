import { KletkaError } from "../../core/errors.js";
import { freshId } from "../kit/store/games.js";
import { readText, writeText } from "../kit/store/storage.js";
import type { ProblemSet } from "../problems/own-problem.js";
import { noteEdition } from "./register.js";
import { formatSet, parseSet, problemKey } from "./set-file.js";
import { setFiles } from "./stored.js";

const UPDATED = "problem-set-updated:";

interface Stored {
  readonly id: string;
  /** The file exactly as it is stored. */
  readonly text: string;
}

export type SoundSet = Stored & { readonly set: ProblemSet };

/** A set that is damaged or newer has an `error` in place of its problems, and is never written to. */
export type KeptSet = SoundSet | (Stored & { readonly set?: undefined; readonly error: KletkaError });

const opened = new Map<string, KeptSet>();

export function keptSet(id: string): KeptSet | null {
  const text = readText(setFiles.keyOf(id));
  if (text === null) return null;
  if (opened.get(id)?.text !== text) opened.set(id, open(id, text));
  return opened.get(id)!;
}

function open(id: string, text: string): KeptSet {
  try {
    return { id, text, set: parseSet(text) };
  } catch (error) {
    if (error instanceof KletkaError) return { id, text, error };
    throw error;
  }
}

/** The one last changed comes first. */
export function keptSets(): KeptSet[] {
  const updated = ({ id }: Stored): number => Number(readText(UPDATED + id)) || 0;
  return setFiles
    .ids()
    .flatMap((id) => keptSet(id) ?? [])
    .sort((a, b) => updated(b) - updated(a));
}

export const soundSets = (): SoundSet[] => keptSets().filter((each): each is SoundSet => each.set !== undefined);

function write(id: string, set: ProblemSet): void {
  const text = formatSet(set);
  opened.set(id, { id, text, set });
  noteEdition(id, set.problems.map(problemKey));
  writeText(setFiles.keyOf(id), text);
  writeText(UPDATED + id, String(Date.now()));
}

/** Changes a set as it stands now, which another tab may have changed too. */
export function changeSet(id: string, change: (set: ProblemSet) => Partial<ProblemSet>): void {
  const set = keptSet(id)?.set;
  if (set) write(id, { ...set, ...change(set) });
}

/** The id of this very set, which is added unless the browser already has it. */
export function keepSet(set: ProblemSet): string {
  const text = formatSet(set);
  const id = keptSets().find((each) => each.text === text)?.id ?? freshId();
  write(id, set);
  return id;
}

export const deleteSet = setFiles.remove;
