import { otherSeat } from "../../core/seat.js";
import { onlineWords } from "../../i18n/web/online.js";
import { playWords } from "../../i18n/web/play.js";
import type { SeatView, Setup } from "../../wire/games.js";
import type { Outbox } from "../kit/network/outbox.js";
import { formatNumber, language, t } from "../kit/settings.js";
import { onlineGame, partsOf } from "./games.js";

const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

export function duration(seconds: number): string {
  const [unit, size] = Object.entries(UNIT_SECONDS).find(([, length]) => seconds % length === 0) ?? ["second", 1];
  return formatNumber(seconds / size, { style: "unit", unit, unitDisplay: "long" });
}

export function dayText(moment: number): string {
  return new Date(moment).toLocaleDateString(language.value, { day: "numeric", month: "short" });
}

/** In a line. `claimAfter` is the seconds that a game waits for a move. */
export function paceText(claimAfter: number | null): string {
  return claimAfter === null ? t(onlineWords.noHurry) : t(onlineWords.timeForMove, { time: duration(claimAfter) });
}

/** In full, for before the game. */
export function paceWarning(claimAfter: number | null): string {
  return claimAfter === null ? paceText(null) : `${paceText(claimAfter)} ${t(onlineWords.orLose)}`;
}

export const setupName = (setup: Setup): string => onlineGame(setup).title(setup.rules);

export function opponentName({ players, seat }: SeatView): string {
  return players[otherSeat(seat)]?.name || t(onlineWords.opponent);
}

/** Where the game stands, in a few words. */
export function standing(view: SeatView): string {
  const { result, players, seat, phase, yourTurn } = view;
  if (result && players.includes(null)) return t(onlineWords.cancelled);
  if (result?.winner === null) return t(onlineWords.nobodyWon);
  if (result) return t(result.winner === seat ? onlineWords.won : onlineWords.defeated);
  if (phase === "waiting") return t(onlineWords.waiting);
  if (phase === "playing") return t(yourTurn ? onlineWords.yourTurn : onlineWords.theirTurn);
  return yourTurn ? t(playWords.placeFleet) : t(onlineWords.theyArePlacing, { name: opponentName(view) });
}

/** What to say instead while an action waits for the server, if anything. */
export function sendingText(view: SeatView, outbox: Outbox): string | undefined {
  if (view.result) return undefined;
  if (outbox.has("resign")) return t(onlineWords.sendingResignation);
  if (outbox.pendingIn(view)?.ships) return t(onlineWords.sendingFleet);
  return outbox.isStuck.value ? t(onlineWords.sending) : undefined;
}

/** Why the game ended, if it was played and has. */
export function ending(view: SeatView): string | null {
  const { result, players, seat } = view;
  if (!result || players.includes(null)) return null;
  const { winner, reason } = result;
  const why = winner === null ? onlineWords.whyNobody : winner === seat ? onlineWords.whyWon : onlineWords.whyDefeated;
  return partsOf(view)?.endingText?.(result, view.rules) ?? t(why, { reason });
}
