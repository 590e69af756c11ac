import * as z from "zod/mini";
import { checkFields } from "../../core/arguments.js";
import { at, KletkaError } from "../../core/errors.js";
import { parseJson } from "../../core/json.js";
import { LIMITS } from "../../core/limits.js";
import { checked, list, whole } from "../../core/schema.js";
import type { Seat } from "../../core/seat.js";
import { type Cell, neighbours } from "../cells.js";
import { type Fleet, sortedFleet } from "../fleet.js";
import type { Game } from "../game.js";
import { checkPosition, type Turn } from "../position.js";
import type { Rules } from "../rules.js";
import { checkRules } from "../rules-file.js";
import { boardKeyOf } from "./board-key.js";

const VERSION = 1;
/** Over all boards. Older games are forgotten. */
const MOST_GAMES = 100;
/** The share of the board that a shooter's early shots take up. */
const EARLY_SHARE = 1 / 4;
const MOST_CELLS = LIMITS.boardSide ** 2;

/** What one finished game showed of an opponent. */
export interface ProfileGame {
  /** Rises from game to game. It is the time in milliseconds where the caller gives one. */
  readonly at: number;
  /** When it began, where the caller said. */
  readonly began?: number;
  /** Equal for rules that allow the same fleets. */
  readonly board: string;
  /** Those of their ships that were seen. */
  readonly ships: Fleet;
  /** Their first shots in search of a ship, in order. */
  readonly shots: readonly Cell[];
}

/** What Admiral remembers of one opponent. It is plain data, to be stored as JSON. */
export interface Profile {
  readonly version: number;
  /** Oldest first. */
  readonly games: readonly ProfileGame[];
}

/** One finished game, as the side that learns saw it. */
export interface SeenGame {
  readonly rules: Rules;
  /** The opponent's whole fleet, or those of its ships that are known. */
  readonly ships: Fleet;
  /** The opponent's shots, with their answers. */
  readonly incoming?: readonly Turn[];
  /** When it ended, in milliseconds. */
  readonly at?: number;
  /** When it began. It replaces any game that began then, so that none is learnt twice. */
  readonly began?: number;
}

export const EMPTY_PROFILE: Profile = Object.freeze({ version: VERSION, games: Object.freeze([]) });

const cell = whole(0, MOST_CELLS - 1);
const fleet = list(list(cell, 1, LIMITS.shipCells), 0, LIMITS.fleetShips);
const schema = z.object({
  version: z.literal(VERSION),
  games: list(
    z.object({
      at: z.number(),
      began: z.optional(z.number()),
      board: z.string(),
      ships: fleet,
      shots: list(cell, 0, MOST_CELLS),
    }),
    0,
    MOST_GAMES,
  ),
});

/** Reads the JSON of a profile: what Admiral has learned of one opponent's fleets. */
export function parseProfile(text: string): Profile {
  return checkProfile(parseJson(text));
}

/** Profiles that have been through `checkProfile`, which every move would otherwise repeat. */
const sound = new WeakSet<object>([EMPTY_PROFILE]);

export function checkProfile(value: unknown): Profile {
  if (sound.has(value as object)) return value as Profile;
  const { version } = checked(z.object({ version: z.number() }), value);
  if (version > VERSION) throw new KletkaError("newer-record", { version, known: VERSION });
  checked(schema, value);
  sound.add(value as object);
  return value as Profile;
}

/** The profile with one more game in it. */
export function learn(profile: Profile, seen: SeenGame): Profile {
  at({ field: "profile" }, () => checkProfile(profile));
  checkFields("seen", seen, "rules", "ships");
  const { rules, ships, incoming = [], began } = seen;
  checkRules(rules);
  at({ field: "incoming" }, () => checkPosition({ rules, turns: incoming }));
  const { games } = began === undefined ? profile : forget(profile, began);
  const game = {
    at: Math.max(seen.at ?? 0, latestIn(profile) + 1, (began ?? 0) + 1),
    ...(began !== undefined && { began }),
    board: boardKeyOf(rules),
    ships: sortedFleet(at({ field: "ships" }, () => checked(fleet, ships))),
    shots: searchingShots(rules, incoming).slice(0, earlyShotsOn(rules)),
  };
  const showsNothing = game.ships.length === 0 && game.shots.length === 0;
  return checkProfile({ version: VERSION, games: showsNothing ? games : [...games, game].slice(-MOST_GAMES) });
}

/** What a finished game shows of the one at `seat`. */
export function seenOf({ rules, fleets, turns }: Game, seat: Seat): SeenGame {
  return { rules, ships: fleets[seat] ?? [], incoming: turns[seat] };
}

export function forget(profile: Profile, began: number): Profile {
  return { ...profile, games: profile.games.filter((game) => game.began !== began) };
}

/** What two devices have learnt of one opponent. A game that both know is taken from the first. */
export function joinProfiles(one: Profile, other: Profile): Profile {
  const nameOf = (game: ProfileGame): string => `${game.began ?? game.at} ${game.board} ${game.ships.join(" ")}`;
  const known = new Set(one.games.map(nameOf));
  const games = [...one.games, ...other.games.filter((game) => !known.has(nameOf(game)))];
  return { version: VERSION, games: games.sort((a, b) => a.at - b.at).slice(-MOST_GAMES) };
}

/** A game notes this when it begins, and plays to its end by `profileUntil` that moment. A clock may have gone back. */
export function momentFor(profile: Profile, now: number): number {
  return Math.max(now, latestIn(profile));
}

function latestIn({ games }: Profile): number {
  return games.at(-1)?.at ?? 0;
}

export function profileUntil(profile: Profile, moment: number): Profile {
  return latestIn(profile) <= moment ? profile : { ...profile, games: profile.games.filter(({ at }) => at <= moment) };
}

/** The games whose fleets these rules allow. */
export function gamesUnder(rules: Rules, { games }: Profile): ProfileGame[] {
  return games.filter(({ board }) => board === boardKeyOf(rules));
}

export function earlyShotsOn({ width, height }: Rules): number {
  return Math.ceil(width * height * EARLY_SHARE);
}

/** A shot beside a hit says where the ship was, and nothing of the shooter. */
function searchingShots(rules: Rules, turns: readonly Turn[]): Cell[] {
  const besideHits = new Set<Cell>();
  return turns.flatMap(({ cells, miss }) => {
    const searching = cells.filter((shot) => !besideHits.has(shot));
    if (miss === 0) for (const next of cells.flatMap((shot) => neighbours(rules, shot))) besideHits.add(next);
    return searching;
  });
}
