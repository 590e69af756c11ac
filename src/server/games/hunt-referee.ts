import { KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import { type MemberName, membersOf } from "../../hunt/families.js";
import { type Game, newGame, resign } from "../../hunt/game.js";
import { createRules } from "../../hunt/game-file.js";
import { formatMove, parseMove } from "../../hunt/notation/move.js";
import { piecesLeft } from "../../hunt/position.js";
import { DEFAULT_PRESET, PRESET_NAMES, presetRules } from "../../hunt/presets.js";
import { applyEvent, type HuntEvent, toRecord } from "../../hunt/record.js";
import { type Rules, SIDES } from "../../hunt/rules.js";
import { huntBoardView, huntGalleryView } from "../../wire/hunt-view.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { type GameKind, jsonMembers, presetNamed, type Referee, sharingPresets } from "./referee.js";

export const huntKind: GameKind = {
  isLopsided: true,
  admitRules(given = DEFAULT_PRESET): Rules {
    if (typeof given === "string" && !membersOf(given)) return presetRules(presetNamed(given, PRESET_NAMES));
    const rules = typeof given === "string" ? presetRules(given as MemberName) : createRules(given);
    checkSize("points", Object.keys(rules.points).length, SERVER_LIMITS.huntPoints);
    checkSize("lines", rules.lines.length, SERVER_LIMITS.huntLines);
    checkSize("white", piecesLeft(rules), SERVER_LIMITS.huntPieces);
    if (newGame(rules).outcome) throw new KletkaError("over-at-start");
    return rules;
  },
  start: (rules) => huntReferee(newGame(readRules(rules))),
};

const readRules = sharingPresets(
  PRESET_NAMES.map((name) => presetRules(name)),
  createRules,
);

/** The referee's work on each move grows with these sizes, and every other game waits for it. */
function checkSize(field: string, size: number, limit: number): void {
  if (size > limit) throw new KletkaError("rules-too-large", { limit }, { field });
}

function huntReferee(game: Game): Referee {
  const { rules, position, outcome } = game;
  const awaits = (seat: Seat): boolean => !outcome && position.toMove === SIDES[seat];
  return {
    phase: outcome ? "over" : "playing",
    result: outcome && { winner: outcome.winner === "white" ? 0 : 1, reason: outcome.reason },
    awaits,
    read(seat, attempt): HuntEvent {
      if ("grid" in attempt) throw new KletkaError("no-fleet-here");
      if (!awaits(seat)) throw new KletkaError("not-your-turn");
      return { type: "move", move: formatMove(parseMove(rules, position, attempt.move)) };
    },
    after: (event) => huntReferee(applyEvent(game, event as HuntEvent)),
    afterResignation: (seat) => huntReferee(resign(game, SIDES[seat])),
    viewMembers: (viewer, details) =>
      jsonMembers(viewer === "spectator" ? huntGalleryView(game, details) : huntBoardView(game, viewer, details)),
    record: (details) => outcome && toRecord(game, details),
  };
}
