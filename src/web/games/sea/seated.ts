import { excerpt, KletkaError } from "../../../core/errors.js";
import { freshSeed } from "../../../core/random.js";
import type { RecordDetails, RecordedPlayer } from "../../../core/record.js";
import { otherSeat, SEATS, type Seat } from "../../../core/seat.js";
import { levelNames } from "../../../i18n/sea.js";
import { playWords } from "../../../i18n/web/play.js";
import { seaWords } from "../../../i18n/web/sea.js";
import { type Game, newGame } from "../../../sea/game.js";
import { LEVELS, type Level } from "../../../sea/players/player.js";
import { fromRecord, toRecord } from "../../../sea/record.js";
import type { Rules } from "../../../sea/rules.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { addGame } from "../../kit/store/games.js";

/** A game and who sits at it. */
export interface SeatedBattle {
  readonly game: Game;
  readonly details: RecordDetails;
}

/** Replays a record. A game that is not over must have levels that this version can play. */
export function openBattle(record: unknown): SeatedBattle {
  const seated = fromRecord(record);
  for (const seat of seated.game.phase === "over" ? [] : SEATS) {
    const name = seated.details.players?.[seat]?.level;
    if (name !== undefined && !levelAt(seated.details, seat)) {
      throw new KletkaError("unknown-level", { name: excerpt(name), choices: LEVELS.join(", ") });
    }
  }
  return seated;
}

/** Undefined for a person. */
export function levelAt({ players }: RecordDetails, seat: Seat): Level | undefined {
  return LEVELS.find((level) => level === players?.[seat]?.level);
}

export function nameAt(details: RecordDetails, seat: Seat): string {
  const [name, level] = [details.players?.[seat]?.name, levelAt(details, seat)];
  if (name) return excerpt(name);
  if (level) return t(levelNames[level]);
  return SEATS.some((any) => levelAt(details, any)) ? t(seaWords.you) : t(seaWords.player, { number: seat + 1 });
}

/** “You — Captain” would read as the player's own rank. */
export function playersText(details: RecordDetails): string {
  const [computer, other] = SEATS.filter((seat) => levelAt(details, seat));
  if (computer === undefined || other !== undefined) return SEATS.map((seat) => nameAt(details, seat)).join(" — ");
  return t(seaWords.against, { name: nameAt(details, computer) });
}

export function winnerText(details: RecordDetails, winner: Seat): string {
  const beatComputer = !levelAt(details, winner) && levelAt(details, otherSeat(winner));
  return beatComputer ? t(playWords.youWon) : t(playWords.won, { name: nameAt(details, winner) });
}

export function startGame(rules: Rules, players: readonly RecordedPlayer[] | undefined, first: Seat): void {
  navigate(href(`sea/${addGame(toRecord(newGame(rules, first), { players, seed: freshSeed() }))}`));
}
