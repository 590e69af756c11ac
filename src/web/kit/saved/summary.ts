import { excerpt } from "../../../core/errors.js";
import { parseJson } from "../../../core/json.js";
import { type GameRecord, openRecord, type RecordKind } from "../../../core/record.js";

/** What a list says of a game. */
export interface Gist {
  readonly title: string;
  /** Who plays, and how far they have got. */
  readonly facts: readonly string[];
  readonly finished: boolean;
  readonly reviewable: boolean;
}

/** One kind of record that the browser keeps. */
export interface SavedKind {
  readonly kind: RecordKind;
  /** The screen that opens it, at `#/SCREEN/ID`. */
  readonly screen: string;
  /** Replays the record, and so throws if it is damaged. */
  readonly gist: (record: GameRecord) => Gist;
}

export interface Summary extends Gist {
  readonly record: GameRecord;
  readonly screen: string;
}

/** Throws if the text is damaged, too new, or of none of these kinds. */
export function summarise(text: string, kinds: readonly SavedKind[]): Summary {
  const value = parseJson(text);
  const written = openRecord(value).game;
  const { kind, screen, gist } = kinds.find((known) => known.kind === written) ?? kinds[0]!;
  const record = openRecord(value, kind);
  const told = gist(record);
  // A result is worded as a sentence, but here it is one item of a list.
  const summary = { ...told, record, screen, facts: told.facts.map((fact) => fact.replace(/\.$/, "")) };
  return record.title
    ? { ...summary, title: excerpt(record.title), facts: [summary.title, ...summary.facts] }
    : summary;
}
