import { otherSeat } from "../../core/seat.js";
import { SIDES } from "../../hunt/rules.js";
import { describeOutcome, huntEndings } from "../../i18n/hunt.js";
import { onlineWords } from "../../i18n/web/online.js";
import { playWords } from "../../i18n/web/play.js";
import { shell } from "../../i18n/web/shell.js";
import { presetOf } from "../../sea/presets.js";
import { gameTitle } from "../hunt/words.js";
import { rulesName } from "../sea/rules/words.js";
import { t, translate } from "../shell/settings.js";
import type { SeatView, Setup } from "./api.js";

export function setupName({ game, rules }: Setup): string {
  if (game === "hunt") return gameTitle(rules);
  return presetOf(rules) === "classic" ? t(shell.sea) : `${t(shell.sea)}: ${rulesName(rules)}`;
}

export function opponentName({ players, seat }: SeatView): string {
  return players[otherSeat(seat)]?.name || t(onlineWords.opponent);
}

/** Where the game stands, in a few words. */
export function standing(view: SeatView): string {
  const { result, players, seat, phase, yourTurn } = view;
  if (result && players.includes(null)) return t(onlineWords.cancelled);
  if (result) return t(result.winner === seat ? onlineWords.won : onlineWords.defeated);
  if (phase === "waiting") return t(onlineWords.waiting);
  if (phase === "playing") return t(yourTurn ? onlineWords.yourTurn : onlineWords.theirTurn);
  return yourTurn ? t(playWords.placeFleet) : t(onlineWords.theyArePlacing, { name: opponentName(view) });
}

/** Why the game ended, if it was played and has. */
export function ending({ result, players, seat }: SeatView): string | null {
  if (!result || players.includes(null)) return null;
  const { winner, reason } = result;
  if (winner === null) return null;
  if (reason !== "resigned" && Object.hasOwn(huntEndings, reason)) {
    return describeOutcome(translate.value, { winner: SIDES[winner], reason: reason as keyof typeof huntEndings });
  }
  return t(winner === seat ? onlineWords.whyWon : onlineWords.whyDefeated, { reason });
}
