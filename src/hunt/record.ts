import * as z from "zod/mini";
import { at } from "../core/errors.js";
import { parseJson } from "../core/json.js";
import { detailsOf, type GameRecord, openRecord, RECORD_VERSIONS, type RecordDetails } from "../core/record.js";
import { checked, word } from "../core/schema.js";
import { checkGame, type Game, playMove, replay, resign } from "./game.js";
import { createRules } from "./game-file.js";
import { formatMove } from "./notation/move.js";
import { formatPosition, parsePosition } from "./notation/position.js";
import { otherSide, type Rules, SIDES, type Side } from "./rules.js";

export type HuntEvent =
  { readonly type: "move"; readonly move: string } | { readonly type: "resign"; readonly side: Side };

export type HuntRecord = GameRecord<"hunt", Rules, string, HuntEvent>;

export interface OpenedRecord {
  readonly game: Game;
  readonly details: RecordDetails;
}

const eventType = z.object({ type: word(["move", "resign"]) });
const moveEvent = z.object({ type: word(["move"]), move: z.string() });
const resignEvent = z.object({ type: word(["resign"]), side: word(SIDES) });

/** A game as plain data to save. `formatRecord` gives its text. */
export function toRecord(game: Game, details: RecordDetails = {}): HuntRecord {
  checkGame(game);
  const { rules, positions, moves, outcome } = game;
  const events: HuntEvent[] = moves.map((move) => ({ type: "move", move: formatMove(move) }));
  if (outcome?.reason === "resigned") events.push({ type: "resign", side: otherSide(outcome.winner) });
  const start = formatPosition(positions[0]!);
  return { version: RECORD_VERSIONS.hunt, game: "hunt", ...detailsOf(details), rules, start, events };
}

/** Opens a parsed record. Every event is checked by replaying it. */
export function fromRecord(value: unknown): OpenedRecord {
  const record = openRecord(value, "hunt");
  const rules = at({ field: "rules" }, () => createRules(record.rules));
  const start = at({ field: "start" }, () => parsePosition(rules, checked(z.string(), record.start)));
  const atEvent = <T>(index: number, read: () => T): T => at({ field: `events[${index}]` }, read);
  const events = record.events.map((event, index) => atEvent(index, () => readEvent(event)));

  const resignation = events.findIndex(({ type }) => type === "resign");
  const played = resignation < 0 ? events : events.slice(0, resignation);
  const moves = played.flatMap((event) => (event.type === "move" ? [event.move] : []));
  let game = replay(rules, start, moves, "events");
  for (let index = played.length; index < events.length; index++) {
    game = atEvent(index, () => applyEvent(game, events[index]!));
  }
  return { game, details: detailsOf(record) };
}

/** Opens the text of a saved game. */
export function parseRecord(text: string): OpenedRecord {
  return fromRecord(parseJson(text));
}

export function applyEvent(game: Game, event: HuntEvent): Game {
  return event.type === "move" ? playMove(game, event.move) : resign(game, event.side);
}

function readEvent(value: unknown): HuntEvent {
  return checked(eventType, value).type === "move" ? checked(moveEvent, value) : checked(resignEvent, value);
}
