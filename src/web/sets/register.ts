import { originOf } from "../kit/store/kinds.js";
import { PUPIL_NAME_LENGTH, readResultCode } from "./result-code.js";
import { type ProblemSet, problemKey } from "./set-file.js";
import { type Entry, registers } from "./stored.js";

const MOST_EDITIONS = 100;

const registerOf = registers.at;

export const entriesOf = (id: string): readonly Entry[] => registerOf(id).value.entries;

export function noteEdition(id: string, keys: readonly string[]): void {
  const register = registerOf(id);
  const { editions, entries } = register.peek();
  if (String(editions[0]) === String(keys)) return;
  const others = editions.filter((each) => String(each) !== String(keys));
  register.value = { editions: [keys, ...others].slice(0, MOST_EDITIONS), entries };
}

/** The problems' keys in each state that the set has had, its present one first. */
const keyListsOf = ({ id, problems }: ProblemSet): (readonly string[])[] => [
  problems.map(problemKey),
  ...registerOf(id!).value.editions,
];

export const hasHadProblems = (set: ProblemSet, keys: readonly string[]): boolean =>
  keyListsOf(set).some((each) => String(each) === String(keys));

/** What a pupil sends or tells. */
export interface HandIn {
  readonly code: string;
  readonly name: string;
  readonly at?: number;
}

/** From the query of a pupil's link. */
export const handInOf = ({ code = "", name = "", at }: Readonly<Record<string, string | undefined>>): HandIn => ({
  code,
  name,
  at: Number(at) > 0 ? Number(at) : undefined,
});

/** The hand-in as an entry of this set. Null if it is not from it. A code that names no set fits any with its problems. */
export function entryFor(set: ProblemSet, { code, name, at }: HandIn): Entry | null {
  const id = set.id!;
  const lists = keyListsOf(set);
  // A copy from a restore or a file was given out under its origin's id.
  const editions = [id, originOf(id), undefined].flatMap((named) => lists.map((keys) => ({ id: named, keys })));
  const attainments = readResultCode(code, editions);
  return attainments && { name: name.trim().slice(0, PUPIL_NAME_LENGTH), attainments, at };
}

const contentOf = ({ name, attainments }: Entry): string => JSON.stringify([name, Object.entries(attainments).sort()]);

export const isEntered = (id: string, entry: Entry): boolean =>
  entriesOf(id).some((each) => contentOf(each) === contentOf(entry));

/** Two different codes under one name are both kept, since they may be from two pupils. */
export function addEntry(id: string, entry: Entry): void {
  const register = registerOf(id);
  if (!isEntered(id, entry)) register.value = { ...register.peek(), entries: [...register.peek().entries, entry] };
}

/** The problems that have results but have since been changed or deleted, each with the number that it last had. */
export function formerProblems({ id, problems }: ProblemSet): { key: string; number: number }[] {
  const { editions, entries } = registerOf(id!).value;
  const current = problems.map(problemKey);
  const marked = new Map(
    entries.flatMap(({ attainments }) => Object.keys(attainments).map((key, index) => [key, index])),
  );
  return [...marked]
    .filter(([key]) => !current.includes(key))
    .map(([key, index]) => ({ key, number: 1 + (editions.find((keys) => keys.includes(key))?.indexOf(key) ?? index) }));
}

export function removeEntry(id: string, entry: Entry): void {
  const register = registerOf(id);
  register.value = { ...register.peek(), entries: register.peek().entries.filter((each) => each !== entry) };
}
