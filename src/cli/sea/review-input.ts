import { KletkaError } from "../../core/errors.js";
import { looksLikeJson, parseJson } from "../../core/json.js";
import { openRecord, type RecordedPlayer } from "../../core/record.js";
import { linesOf } from "../../core/text.js";
import { replayNotes } from "../../sea/advice/notes.js";
import type { Fleet } from "../../sea/fleet.js";
import { parseFleet } from "../../sea/notation/fleet.js";
import { readPosition, type WrittenPosition } from "../../sea/notation/position.js";
import { looksLikeShot } from "../../sea/notation/shots.js";
import type { Position } from "../../sea/position.js";
import { fromRecord } from "../../sea/record.js";
import type { Rules } from "../../sea/rules.js";
import type { Context } from "../command.js";
import { rulesOption } from "./options.js";

/** What a file holds of one player. */
export interface ReviewedSide extends Partial<WrittenPosition> {
  /** Their own shots. */
  readonly position: Position;
  /** Their own fleet. */
  readonly fleet?: Fleet | null;
  /** Set in a two-sided game. */
  readonly seat?: number;
  readonly player?: RecordedPlayer;
}

/** Tells a saved game, notes, a list of shots and a fleet apart by their content. A record brings its own rules. */
export function readSides(context: Context, rules: Rules, text: string): ReviewedSide[] {
  const { letters } = context.out;
  if (looksLikeJson(text)) {
    const value = parseJson(text);
    if (!("grid" in (value as object))) return sidesOfRecord(context, value);
  } else if (linesOf(text).some((line) => looksLikeShot(line.text))) return [readPosition(rules, text, letters)];
  if (!context.options.rate) throw new KletkaError("nothing-to-review");
  return [{ position: { rules, turns: [] }, fleet: parseFleet(rules, text, letters) }];
}

function sidesOfRecord(context: Context, value: unknown): ReviewedSide[] {
  if (openRecord(value).game === "sea-notes") {
    const { position } = replayNotes(value);
    rulesOption(context, position.rules);
    return [{ position }];
  }
  const { game, details } = fromRecord(value);
  const rules = rulesOption(context, game.rules);
  // Until the game ends, a fleet may be shown only if it is the computer that is looking for it.
  const isOpen = (seat: number): boolean => game.phase === "over" || details.players?.[1 - seat]?.level !== undefined;
  return game.turns.map((turns, seat) => ({
    position: { rules, turns },
    fleet: isOpen(seat) ? game.fleets[seat] : null,
    seat,
    player: details.players?.[seat],
  }));
}
