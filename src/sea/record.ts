import * as z from "zod/mini";
import { at } from "../core/errors.js";
import { parseJson } from "../core/json.js";
import { LIMITS } from "../core/limits.js";
import { detailsOf, type GameRecord, openRecord, RECORD_VERSIONS, type RecordDetails } from "../core/record.js";
import { checked, list } from "../core/schema.js";
import type { Seat } from "../core/seat.js";
import { latinNames, namedCells } from "./cells.js";
import { applyEvent, checkGame, type Game, type GameEvent, newGame } from "./game.js";
import type { Rules } from "./rules.js";
import { createRules } from "./rules-file.js";

const seat = z.literal([0, 1]);
const start = z.object({ first: seat });
const event = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("place"),
    seat,
    ships: list(list(z.string(), 1, LIMITS.shipCells), 1, LIMITS.fleetShips),
  }),
  z.object({ type: z.literal("fire"), seat, cells: list(z.string(), 1, LIMITS.salvoShots) }),
  z.object({ type: z.literal("resign"), seat }),
]);

/** An event as it is stored, with cells by their Latin names. */
export type RecordedEvent =
  | { type: "place"; seat: Seat; ships: string[][] }
  | { type: "fire"; seat: Seat; cells: string[] }
  | { type: "resign"; seat: Seat };
export type SeaRecord = GameRecord<"sea", Rules, { readonly first: Seat }, RecordedEvent>;

/** A game as plain data to save. `formatRecord` gives its text. */
export function toRecord(game: Game, details: RecordDetails = {}): SeaRecord {
  checkGame(game);
  const { rules, first } = game;
  const events = game.events.map((played) => recordEvent(rules, played));
  return { version: RECORD_VERSIONS.sea, game: "sea", ...detailsOf(details), rules, start: { first }, events };
}

/** Rebuilds a game from a parsed record. The referee checks every event again. */
export function fromRecord(value: unknown): { game: Game; details: RecordDetails } {
  const record = openRecord(value, "sea");
  const rules = at({ field: "rules" }, () => createRules(record.rules));
  let game = newGame(rules, at({ field: "start" }, () => checked(start, record.start)).first);
  for (const [index, stored] of record.events.entries()) {
    game = at({ field: `events[${index}]` }, () => applyEvent(game, readEvent(rules, stored)));
  }
  return { game, details: detailsOf(record) };
}

/** Reads the text of a saved game, and replays it. */
export function parseRecord(text: string): { game: Game; details: RecordDetails } {
  return fromRecord(parseJson(text));
}

export function recordEvent(rules: Rules, played: GameEvent): RecordedEvent {
  if (played.type === "place") return { ...played, ships: played.ships.map((ship) => latinNames(rules, ship)) };
  return played.type === "fire" ? { type: "fire", seat: played.seat, cells: latinNames(rules, played.cells) } : played;
}

export function readEvent(rules: Rules, value: unknown): GameEvent {
  const stored = checked(event, value);
  if (stored.type === "place") return { ...stored, ships: stored.ships.map((ship) => namedCells(rules, ship)) };
  return stored.type === "fire" ? { ...stored, cells: namedCells(rules, stored.cells) } : stored;
}
