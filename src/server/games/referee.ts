import type { RecordDetails } from "../../core/record.js";
import { checked, word } from "../../core/schema.js";
import type { Seat } from "../../core/seat.js";
import type { OnlineResult } from "../../wire/games.js";

export type Viewer = Seat | "spectator";

/** A move as it was typed, or a fleet's rows. */
export type Attempt = { readonly move: string } | { readonly grid: readonly string[] | string };

/** All that the server needs of a game in progress. It never changes: each event makes a new one. */
export interface Referee {
  readonly phase: "placing" | "playing" | "over";
  readonly result: OnlineResult | null;
  /** Whether the game waits for this seat's fleet or move. */
  awaits(seat: Seat): boolean;
  /** Turns an attempt into an event of the game's record. */
  read(seat: Seat, attempt: Attempt): unknown;
  /** Throws if the referee refuses the event. */
  after(event: unknown): Referee;
  afterResignation(seat: Seat): Referee;
  /** The game's own part of a view, as JSON without its braces. */
  viewMembers(viewer: Viewer, details: RecordDetails): string;
  /** The whole game with its secrets, once it is over and they may be told. */
  record(details: RecordDetails): object | null;
}

export interface GameKind {
  /** Whether one side has a forced win, so that a fair pairing plays both. */
  readonly isLopsided: boolean;
  /** The full rules for a preset's name or a file. It takes no search, so it cannot stall other games. */
  admitRules(given: unknown): unknown;
  start(rules: unknown): Referee;
}

export const jsonMembers = (value: object): string => JSON.stringify(value).slice(1, -1);

export function presetNamed<Name extends string>(given: string, names: readonly Name[]): Name {
  return checked(word(names), given);
}

/** Reads stored rules. Games under a preset share its one copy, and with it whatever the referee derives from it. */
export function sharingPresets<Rules>(
  presets: readonly Rules[],
  check: (stored: unknown) => Rules,
): (stored: unknown) => Rules {
  const byText = new Map(presets.map((rules) => [JSON.stringify(rules), rules]));
  return (stored) => byText.get(JSON.stringify(stored)) ?? check(stored);
}
