import { KletkaError } from "../../core/errors.js";
import { fingerprint } from "../kit/share/digest.js";
import { freshId } from "../kit/store/games.js";
import { originOf } from "../kit/store/kinds.js";
import { readText, writeText } from "../kit/store/storage.js";
import { entryFor, type HandIn, hasHadProblems, noteEdition } from "./register.js";
import { formatSet, type ProblemSet, parseSet, problemKey } from "./set-file.js";
import { type Entry, setFiles } from "./stored.js";

const UPDATED = "problem-set-updated:";
/** These are addresses of their own under `#/sets`. */
const RESERVED = ["new", "results"];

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
    return { id, text, set: { ...parseSet(text), id } };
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

export type Fit = SoundSet & { readonly entry: Entry };

/** The sets that a hand-in may be from. */
export const setsFor = (handIn: HandIn): Fit[] =>
  soundSets().flatMap((kept) => {
    const entry = entryFor(kept.set, handIn);
    return entry ? { ...kept, entry } : [];
  });

/** The id is the key, so the stored text has none, and a copy under another key is another set. */
const textOf = (set: ProblemSet): string => formatSet({ ...set, id: undefined });

function write(id: string, set: ProblemSet): void {
  const text = textOf(set);
  opened.set(id, { id, text, set: { ...set, id } });
  noteEdition(id, set.problems.map(problemKey));
  writeText(setFiles.keyOf(id), text);
  writeText(UPDATED + id, String(Date.now()));
}

/** Changes a set as it stands now, which another tab may have changed too. */
export function changeSet(id: string, change: (set: ProblemSet) => Partial<ProblemSet>): void {
  const set = keptSet(id)?.set;
  if (set) write(id, { ...set, ...change(set) });
}

/** Adds a new set with these problems, whatever others hold the same. Returns its id. */
export function addSet(set: ProblemSet, id = freshId()): string {
  write(id, set);
  return id;
}

/** The id of a set from a file or a link. It keeps its own, unless a set that has changed since has that. */
export function keepSet(set: ProblemSet): string {
  const same = keptSets().find(({ id, text }) => text === textOf(set) && id === (set.id ?? id));
  if (same) return same.id;
  const { id } = set;
  if (id === undefined || !/^[\w~-]+$/.test(id) || RESERVED.includes(id)) return addSet(set);
  if (!keptSet(id)) return addSet(set, id);
  const namesake = keptSet(id)!.set;
  if (namesake && hasHadProblems(namesake, set.problems.map(problemKey))) return addSet(set);
  // It was changed elsewhere, so codes for it fit nothing here. A copy reads those of its origin.
  const copy = `${originOf(id)}~${fingerprint(textOf(set))}`;
  return keptSet(copy) ? copy : addSet(set, copy);
}

export const deleteSet = setFiles.remove;
