import { KletkaError } from "../../core/errors.js";
import { parseJson } from "../../core/json.js";
import { findPageLink } from "../../core/links.js";
import { openRecord, type RecordedForfeit, type RecordedPlayer } from "../../core/record.js";
import { type Line, linesOf } from "../../core/text.js";
import { replayNotes } from "../../sea/advice/notes.js";
import type { Fleet } from "../../sea/fleet.js";
import { outcomeOfText } from "../../sea/notation/outcome-words.js";
import type { WrittenPosition } from "../../sea/notation/position.js";
import { looksLikeShot } from "../../sea/notation/shots.js";
import { isJsonObject } from "../../sea/notation/source.js";
import { CELL_LIKE } from "../../sea/notation/tokens.js";
import type { Profile } from "../../sea/players/profile.js";
import type { Position } from "../../sea/position.js";
import { fromRecord } from "../../sea/record.js";
import type { Rules } from "../../sea/rules.js";
import type { Context } from "../command.js";
import { readFleetText, readPositionText, rulesOption } from "./options.js";
import { ProfileFile } from "./profile-file.js";

/** What a file holds of one player. */
export interface ReviewedSide extends Partial<WrittenPosition> {
  /** Their own shots. */
  readonly position: Position;
  /** Their own fleet. */
  readonly fleet?: Fleet | null;
  /** Set in a two-sided game. */
  readonly seat?: number;
  readonly player?: RecordedPlayer;
  /** The rival's, if it shaped the advice. */
  readonly profile?: Profile;
  readonly forfeit?: RecordedForfeit;
}

/** Tells a saved game, notes, a list of shots and a fleet apart by their content. A record brings its own rules. */
export function readSides(context: Context, rules: Rules, text: string): ReviewedSide[] {
  const file = context.args[0]!;
  if (isJsonObject(text)) {
    const value = parseJson(text) as object;
    if (!["grid", "ships", "shots"].some((key) => key in value)) return sidesOfRecord(context, value);
  }
  // A list of ships has cells too, but no answers.
  const isShot = ({ text: line }: Line): boolean =>
    context.options.rate
      ? looksLikeShot(line) && line.split(/\P{L}+/u).some(outcomeOfText)
      : looksLikeShot(line) || CELL_LIKE.test(line);
  if (findPageLink(text) || linesOf(text).some(isShot)) return [readPositionText(context, rules, text, file)];
  if (!context.options.rate) throw new KletkaError("nothing-to-review");
  return [{ position: { rules, turns: [] }, fleet: readFleetText(context, rules, text, file) }];
}

function sidesOfRecord(context: Context, value: unknown): ReviewedSide[] {
  if (openRecord(value).game === "sea-notes") {
    const { position, details } = replayNotes(value);
    rulesOption(context, position.rules);
    return [
      {
        position,
        forfeit: details.forfeit,
        profile: details.rival ? new ProfileFile(context.out, details.rival).readFor(details) : undefined,
      },
    ];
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
    forfeit: details.forfeit?.seat === seat ? details.forfeit : undefined,
  }));
}
