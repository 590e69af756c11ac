import { excerpt } from "../../core/errors.js";
import { parseJson } from "../../core/json.js";
import { type GameRecord, openRecord, type RecordKind } from "../../core/record.js";
import { SEATS } from "../../core/seat.js";
import { presetNameOf } from "../../hunt/presets.js";
import { fromRecord } from "../../hunt/record.js";
import { SIDES } from "../../hunt/rules.js";
import { describeOutcome, huntLevels, huntPresets, huntSides } from "../../i18n/hunt.js";
import { gamesWords } from "../../i18n/web/games.js";
import { shell } from "../../i18n/web/shell.js";
import { isSunk } from "../../sea/game.js";
import { replayNotes } from "../../sea/notes.js";
import { rulesName } from "../sea/rules/words.js";
import { nameAt, openTable, winnerText } from "../sea/table.js";
import { t, translate } from "../shell/settings.js";

/** A game as a list shows it. */
export interface Summary {
  readonly record: GameRecord;
  readonly title: string;
  /** Who plays, and how far they have got. */
  readonly facts: readonly string[];
  readonly finished: boolean;
  readonly reviewable: boolean;
}

export const SCREEN_OF: Readonly<Record<RecordKind, string>> = { sea: "sea", "sea-notes": "adviser", hunt: "hunt" };

/** Replays the text of a record of any kind, and so throws if it is damaged or too new. */
export function summarise(text: string): Summary {
  const record = openRecord(parseJson(text));
  const told = { sea: seaSummary, "sea-notes": notesSummary, hunt: huntSummary }[record.game](record);
  // A result is worded as a sentence, but here it is one item of a list.
  const summary = { ...told, facts: told.facts.map((fact) => fact.replace(/\.$/, "")) };
  if (!record.title) return { record, ...summary };
  return { record, ...summary, title: excerpt(record.title), facts: [summary.title, ...summary.facts] };
}

function seaSummary(record: GameRecord): Omit<Summary, "record"> {
  const { game, details } = openTable(record);
  const turns = game.turns[0].length + game.turns[1].length;
  const { winner } = game;
  const progress = game.phase === "placing" ? t(gamesWords.placing) : t(gamesWords.moves, { count: turns });
  const result = winner === null ? progress : winnerText(details, winner);
  return {
    title: `${t(shell.sea)}: ${rulesName(game.rules)}`,
    facts: [SEATS.map((seat) => nameAt(details, seat)).join(" — "), result],
    finished: winner !== null,
    reviewable: winner !== null && turns > 0,
  };
}

function notesSummary(record: GameRecord): Omit<Summary, "record"> {
  const { rules, turns } = replayNotes(record).position;
  return {
    title: `${t(shell.adviser)}: ${rulesName(rules)}`,
    facts: [t(gamesWords.moves, { count: turns.length })],
    finished: isSunk({ rules, turns }),
    reviewable: turns.length > 0,
  };
}

function huntSummary(record: GameRecord): Omit<Summary, "record"> {
  const { game, details } = fromRecord(record);
  const preset = presetNameOf(game.rules);
  const players = SIDES.map((side, seat) => {
    const { name, level } = details.players?.[seat] ?? {};
    const levelName = Object.entries(huntLevels).find(([known]) => known === level)?.[1];
    return name ? excerpt(name) : t(levelName ?? huntSides[side]);
  });
  const progress = t(gamesWords.moves, { count: Math.ceil(game.moves.length / 2) });
  return {
    title: t(preset ? huntPresets[preset] : shell.hunt),
    facts: [players.join(" — "), game.outcome ? describeOutcome(translate.value, game.outcome) : progress],
    finished: Boolean(game.outcome),
    reviewable: false,
  };
}
