import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasCode } from "../../core/errors.js";
import { otherSeat } from "../../core/seat.js";
import { onlineWords } from "../../i18n/web/online.js";
import { shell } from "../../i18n/web/shell.js";
import { href } from "../shell/router.js";
import { formatNumber, language, t } from "../shell/settings.js";
import { Button } from "../ui/controls.js";
import { ask, gamePath, type SeatView } from "./api.js";
import { forgetSeat, type KeptSeat, keepRematch, keptSeats } from "./seats.js";
import { setupName, standing } from "./words.js";

const SHOWN_AT_FIRST = 8;
const REFRESH_EVERY_MS = 10_000;
const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

export function MyGames({ expireAfter }: { readonly expireAfter: number | null }): VNode {
  const [showAll, setShowAll] = useState(false);
  const seats = keptSeats();
  const shown = showAll ? seats : seats.slice(0, SHOWN_AT_FIRST);
  return (
    <section class={`card stack ${seats.length > 0 ? "has-games" : ""}`}>
      <h2>{t(onlineWords.myGames)}</h2>
      {seats.length === 0 ? (
        <p class="muted">{t(onlineWords.noGames)}</p>
      ) : (
        <ul class="online-games">
          {shown.map((seat) => (
            <Row key={seat.id} seat={seat} />
          ))}
        </ul>
      )}
      {shown.length < seats.length && <Button onClick={() => setShowAll(true)}>{t(onlineWords.showAll)}</Button>}
      {expireAfter !== null && <p class="muted small">{t(onlineWords.kept, { time: duration(expireAfter) })}</p>}
    </section>
  );
}

function Row({ seat }: { readonly seat: KeptSeat }): VNode {
  const found = useLatestView(seat);
  const view = typeof found === "object" ? found : null;
  const opponent = view?.players[otherSeat(view.seat)]?.name;
  const date = new Date(seat.since).toLocaleDateString(language.value, { day: "numeric", month: "short" });
  return (
    <li class={view?.yourTurn ? "your-turn" : undefined}>
      <a href={href(`online/${seat.id}`)}>
        <b>{view ? setupName(view) : t(onlineWords.unknownGame)}</b>
        <span class="muted small">{opponent ? `${date} · ${opponent}` : date}</span>
        <span class="standing">{view ? standing(view) : t(found === "gone" ? onlineWords.gone : shell.loading)}</span>
      </a>
      {/* The token is the only way back to a seat, so a game in progress cannot be removed. */}
      {(found === "gone" || view?.result) && (
        <Button kind="quiet" icon="trash" label={t(onlineWords.forget)} onClick={() => forgetSeat(seat.id)} />
      )}
    </li>
  );
}

function useLatestView(seat: KeptSeat): SeatView | "asking" | "gone" {
  const [found, setFound] = useState<SeatView | "asking" | "gone">("asking");
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      try {
        setFound(await ask<SeatView>(gamePath(seat.id), seat.token));
      } catch (error) {
        if (hasCode(error, "no-such-game", "not-your-game", "damaged-game")) setFound("gone");
      }
    };
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  const next = typeof found === "object" && found.next;
  useEffect(() => {
    if (next) keepRematch(seat, next);
  }, [next]);
  return found;
}

function duration(seconds: number): string {
  const [unit, size] = Object.entries(UNIT_SECONDS).find(([, length]) => seconds % length === 0)!;
  return formatNumber(seconds / size, { style: "unit", unit, unitDisplay: "long" });
}
