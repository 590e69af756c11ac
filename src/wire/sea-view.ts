import type { RecordDetails } from "../core/record.js";
import { otherSeat, type Seat } from "../core/seat.js";
import { latinNames, namedCells } from "../sea/cells.js";
import type { Game } from "../sea/game.js";
import { type NamedTurn, numberedTurn, type Turn } from "../sea/position.js";
import { type SeaRecord, toRecord } from "../sea/record.js";
import type { Rules } from "../sea/rules.js";
import { type View, viewOf } from "../sea/view.js";
import type { GameStatus } from "./games.js";

/** A player's `View` as the server sends it, with cells by their Latin names. */
export interface SeaBoardView {
  readonly game: "sea";
  readonly rules: Rules;
  /** How many cells this seat's next salvo must have. */
  readonly shots: number;
  readonly fleet: readonly (readonly string[])[] | null;
  readonly opponentPlaced: boolean;
  readonly turns: readonly NamedTurn[];
  readonly incoming: readonly NamedTurn[];
  /** The whole game with both fleets, once it is over. A game given up before both were placed reveals nothing. */
  readonly record: SeaRecord | null;
}

export type SeaSeatView = GameStatus & SeaBoardView;

/** All that stays the same from the first shot until the last, which the server therefore writes once. */
export function seaSeatFacts(
  game: Game,
  seat: Seat,
  details: RecordDetails,
): Omit<SeaBoardView, "shots" | "turns" | "incoming"> {
  const { rules, own } = viewOf(game, seat);
  return {
    game: "sea",
    rules,
    fleet: own?.fleet.map((ship) => latinNames(rules, ship)) ?? null,
    opponentPlaced: game.fleets[otherSeat(seat)] !== null,
    record: revealedRecord(game, details),
  };
}

export function revealedRecord(game: Game, details: RecordDetails): SeaRecord | null {
  return game.phase === "over" && game.fleets.every(Boolean) ? toRecord(game, details) : null;
}

export function playerView({ rules, shots, fleet, turns, incoming }: SeaBoardView): View {
  const numbered = (turn: NamedTurn): Turn => numberedTurn(rules, turn);
  const own = fleet && {
    own: { fleet: fleet.map((ship) => namedCells(rules, ship)), incoming: incoming.map(numbered) },
  };
  return { rules, shots, turns: turns.map(numbered), ...own };
}

/** Sea Battle from the gallery: shots and answers, with no room for a fleet outside the finished game's record. */
export interface SeaGalleryView extends Pick<SeaBoardView, "game" | "rules" | "record"> {
  /** By seat: whether its fleet is placed, and the salvos that it has fired. */
  readonly placed: readonly boolean[];
  readonly salvos: readonly SeaBoardView["turns"][];
}

export function seaGalleryFacts(game: Game, details: RecordDetails): Omit<SeaGalleryView, "salvos"> {
  return { game: "sea", rules: game.rules, placed: game.fleets.map(Boolean), record: revealedRecord(game, details) };
}
