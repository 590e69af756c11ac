import * as z from "zod/mini";
import { checkFields } from "./arguments.js";
import { KletkaError } from "./errors.js";
import { checked, list } from "./schema.js";

/**
 * `sea` and `hunt` are refereed games. `sea-notes` holds one player's notes on a game played elsewhere, and
 * `solitaire` the marks on a puzzle.
 */
export type RecordKind = "sea" | "sea-notes" | "hunt" | "solitaire";

/** The newest format of each kind. One kind's can grow while older programs go on opening the others. */
export const RECORD_VERSIONS: Readonly<Record<RecordKind, number>> = { sea: 1, "sea-notes": 1, hunt: 1, solitaire: 1 };
const RECORD_KINDS = Object.keys(RECORD_VERSIONS) as RecordKind[];

const EARLY_ENDS = ["abandoned", "timeout", "settled"] as const;

/** Who sat at the table: a computer has a `level`; a person has none. */
export interface RecordedPlayer {
  readonly name?: string;
  readonly level?: string;
}

/** Why a bot lost a game that was not played out. */
export interface RecordedForfeit {
  /** In a game of two. */
  readonly seat?: number;
  readonly code: string;
  readonly message: string;
  /** What the bot wrote, if it wrote anything. */
  readonly reply?: string;
}

/** What a game needs, beyond its moves, to be resumed or listed. */
export interface RecordDetails {
  readonly title?: string;
  /** In Sea Battle, seats 0 and 1. In a hunt game, White and Black. */
  readonly players?: readonly RecordedPlayer[];
  /** The seed of the computer's moves. */
  readonly seed?: number;
  /** Set if Admiral draws on a profile: the game uses what it held at this moment, in milliseconds since 1970. */
  readonly profileAt?: number;
  /** Whose profile it is, in the adviser's notes. */
  readonly rival?: string;
  /** Why a closing resignation was made for a player, and not by them. */
  readonly endedBy?: "abandoned" | "timeout" | "settled";
  readonly forfeit?: RecordedForfeit;
}

/** A game as it is saved, linked and logged: its full rules, its start and its events. */
export interface GameRecord<Kind extends RecordKind = RecordKind, Rules = unknown, Start = unknown, Event = unknown>
  extends RecordDetails {
  readonly version: number;
  readonly game: Kind;
  readonly rules: Rules;
  readonly start: Start;
  readonly events: readonly Event[];
}

const header = z.object({ version: z.int().check(z.gte(1)), game: z.string() });

const recordedForfeit = z.object({
  seat: z.optional(z.int()),
  code: z.string(),
  message: z.string(),
  reply: z.optional(z.string()),
});

const envelope = z.object({
  version: z.number(),
  game: z.literal(RECORD_KINDS),
  title: z.optional(z.string()),
  players: z.optional(list(z.object({ name: z.optional(z.string()), level: z.optional(z.string()) }), 0, 2)),
  seed: z.optional(z.number()),
  profileAt: z.catch(z.optional(z.number()), undefined),
  rival: z.catch(z.optional(z.string()), undefined),
  endedBy: z.catch(z.optional(z.literal(EARLY_ENDS)), undefined),
  forfeit: z.catch(z.optional(recordedForfeit), undefined),
  rules: z.unknown(),
  start: z.unknown(),
  events: z.array(z.unknown()),
});

/** Checks what all records share. Each game checks its own rules, start and events by replaying them. */
export function openRecord(value: unknown, kind?: RecordKind): GameRecord {
  if (!header.safeParse(value).success) throw new KletkaError("not-a-record");
  const { version, game } = value as GameRecord;
  const known = RECORD_KINDS.includes(game) ? RECORD_VERSIONS[game] : 1;
  if (version > known) throw new KletkaError("newer-record", { version, known });
  const record = checked(envelope, value);
  if (kind && record.game !== kind) throw new KletkaError("wrong-record", { found: record.game, wanted: kind });
  return record;
}

export function detailsOf(details: RecordDetails): RecordDetails {
  checkFields("details", details);
  const { title, players, seed, profileAt, rival, endedBy, forfeit } = details;
  return {
    ...(title !== undefined && { title }),
    ...(players && { players }),
    ...(seed !== undefined && { seed }),
    ...(profileAt !== undefined && { profileAt }),
    ...(rival !== undefined && { rival }),
    ...(endedBy && { endedBy }),
    ...(forfeit && { forfeit }),
  };
}

/** JSON with one event a line, so that a saved game reads and diffs well. */
export function formatRecord(record: GameRecord): string {
  checkFields("record", record, "version", "game", "events");
  const { events, ...head } = record;
  const lines = Object.entries(head)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`);
  return `{\n${lines.join("")}  "events": [${events.map((event) => `\n    ${JSON.stringify(event)}`).join(",")}\n  ]\n}\n`;
}
