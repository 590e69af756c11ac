import type { Seat } from "../core/seat.js";
import type { OnlineGameId, SpectatorView, TimeControl } from "./games.js";
import type { RaceView } from "./race.js";

export const ROOM_FORMATS = ["round-robin", "swiss"] as const;
export type RoomFormat = (typeof ROOM_FORMATS)[number];

/** Signs that look the same on a Latin and a Russian keyboard, and like no other sign here. */
export const CODE_SIGNS = "ACEHKMPTX2345679";
export const CODE_LENGTH = 6;
/** A pass hands over a seat that is already taken, so it is longer than a room's code. */
export const PASS_LENGTH = 8;
export const PASS_MINUTES = 15;

export const TITLE_LENGTH = 100;

const [RUSSIAN_SIGNS, LATIN_SIGNS] = ["АСЕНКМРТХЗ", "ACEHKMPTX3"];

/** A code as the server keeps it, from any case, spacing or keyboard. */
export function plainCode(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^\p{L}\d]/gu, "")
    .replace(/\p{L}/gu, (sign) => LATIN_SIGNS[RUSSIAN_SIGNS.indexOf(sign)] ?? sign);
}

/** What the host chose for a tournament. */
export interface RoomSetup {
  readonly title: string;
  readonly game: OnlineGameId;
  /** The full rules, never a preset's name. */
  readonly rules: unknown;
  readonly format: RoomFormat;
  /** Null leaves the number to the format. */
  readonly rounds: number | null;
  readonly clock: TimeControl | null;
}

/** What the holder of a code or a pass may see before using it. */
export interface RoomInvitation extends RoomSetup {
  readonly id: string;
  /** With a pass, whose seat it hands over. */
  readonly returning: RoomViewer | null;
}

export type RoomViewer =
  | { readonly role: "host" }
  | { readonly role: "spectator" }
  | { readonly role: "player"; readonly player: number; readonly name: string };

export interface StandingsRow {
  /** The player's number in the room. It stays when the name changes. */
  readonly player: number;
  readonly name: string;
  /** Players who are level on points, tie-break and wins share a place. */
  readonly place: number;
  readonly points: number;
  /** In a round robin, the points of the opponents beaten, once for each win. In a Swiss, Buchholz, which may end in a half. */
  readonly tieBreak: number;
  readonly wins: number;
  /** Games that somebody won. */
  readonly played: number;
  readonly status: "in" | "left" | "removed";
  readonly connected: boolean;
}

/** The columns of the standings as a CSV file. */
export const STANDINGS_COLUMNS = ["place", "name", "points", "tieBreak", "wins", "played"] as const;

export interface RoomGameRow {
  readonly id: string;
  /** Names, by seat. */
  readonly players: readonly string[];
  /** Null until the game ends, and after it if nobody won. */
  readonly winner: string | null;
  readonly winnerSeat: Seat | null;
  readonly over: boolean;
  /** Present if the host changed the result after the game. Its own view and record keep the ending that was played. */
  readonly corrected?: boolean;
}

export interface EarlierTournament {
  readonly game: OnlineGameId;
  /** The names in first place. */
  readonly winners: readonly string[];
}

/** Work that the host has set: an address in the page, such as a lesson's. */
export interface Assignment {
  readonly title: string;
  readonly link: string;
}

export const LINK_LENGTH = 16 * 1024;
export const PROGRESS_ITEM_LENGTH = 100;
export const PROGRESS_STATES = ["tried", "solved"] as const;
export type PupilProgress = Readonly<Record<string, (typeof PROGRESS_STATES)[number]>>;

export interface RoomView extends RoomSetup {
  /** Null for a spectator. */
  readonly code: string | null;
  /** It stays `playing` between rounds. `over` is final only once `ended`: until then, someone's arrival may call for more rounds. */
  readonly phase: "waiting" | "playing" | "over";
  /** Whether the host has ended the tournament. */
  readonly ended: boolean;
  /** The number of rounds started, and how many there will be if nobody comes or goes. */
  readonly round: number;
  readonly lastRound: number;
  readonly doorOpen: boolean;
  readonly standings: readonly StandingsRow[];
  /** This round's. */
  readonly games: readonly RoomGameRow[];
  /** The names of those who have no opponent this round. */
  readonly byes: readonly string[];
  /** The room's tournaments before this one, oldest first. */
  readonly earlier: readonly EarlierTournament[];
  readonly assignment: Assignment | null;
  /** The latest race, if there has been one. */
  readonly race?: RaceView;
  readonly you: RoomViewer;
  /** A player's game to play now, or else their last of this round. */
  readonly yourGame: string | null;
  /** For the host alone: the addresses of the work that has been set, the latest first, and then of sets that pupils opened. */
  readonly classwork?: readonly string[];
  /** For the host alone, by player's number. */
  readonly progress?: Readonly<Record<number, PupilProgress>>;
  /** For the host alone: all who were removed, in the standings or not. */
  readonly removed?: readonly Pick<StandingsRow, "player" | "name">[];
  /** This round's games by id, where the host or a spectator asks for them. */
  readonly boards?: Readonly<Record<string, SpectatorView>>;
}

/** What a room's socket sends besides its views, to those who ask for boards. */
export interface BoardMessage {
  readonly type: "board";
  readonly id: string;
  readonly view: SpectatorView;
}

/** A game as the room exports it. The record is null while it lasts, and if it ended with no winner or no fleets. */
export interface ExportedGame extends RoomGameRow {
  readonly round: number;
  readonly record: object | null;
}

/** One of a room's tournaments, whole. */
export interface TournamentRecord extends RoomSetup {
  readonly standings: readonly StandingsRow[];
  readonly games: readonly ExportedGame[];
}
