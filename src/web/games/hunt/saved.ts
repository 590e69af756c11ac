import { excerpt } from "../../../core/errors.js";
import type { GameRecord } from "../../../core/record.js";
import { memberOf, presetNameOf } from "../../../hunt/presets.js";
import { fromRecord } from "../../../hunt/record.js";
import { SIDES } from "../../../hunt/rules.js";
import { describeMember, describeOutcome, huntLevels, huntPresets, huntSides } from "../../../i18n/hunt.js";
import { gamesWords } from "../../../i18n/web/games.js";
import { shell } from "../../../i18n/web/shell.js";
import type { Gist, SavedKind } from "../../kit/saved/summary.js";
import { wordsOn } from "./board/drawing.js";

export const SAVED_HUNTS: SavedKind = { kind: "hunt", screen: "hunt", gist };

function gist(record: GameRecord): Gist {
  const { game, details } = fromRecord(record);
  const t = wordsOn(game.rules);
  const preset = presetNameOf(game.rules);
  const member = !preset && memberOf(game.rules);
  const players = SIDES.map((side, seat) => {
    const { name, level } = details.players?.[seat] ?? {};
    const levelName = Object.entries(huntLevels).find(([known]) => known === level)?.[1];
    return name ? excerpt(name) : t(levelName ?? huntSides[side]);
  });
  const progress = t(gamesWords.moves, { count: Math.ceil(game.moves.length / 2) });
  return {
    title: member ? describeMember(t, member) : t(preset ? huntPresets[preset] : shell.hunt),
    facts: [players.join(" — "), game.outcome ? describeOutcome(t, game.outcome, details.endedBy) : progress],
    finished: Boolean(game.outcome),
    reviewable: false,
  };
}
