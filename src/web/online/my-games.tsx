import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { otherSeat } from "../../core/seat.js";
import { onlineWords } from "../../i18n/web/online.js";
import { shell } from "../../i18n/web/shell.js";
import { forgetBesideSeat, keepSeat } from "../kit/network/seats.js";
import { href } from "../kit/router.js";
import { Row } from "../kit/saved/row.js";
import { t } from "../kit/settings.js";
import { Button } from "../kit/ui/controls.js";
import { type Listed, offersRematch, useMyGames } from "./use-my-games.js";
import { dayText, duration, opponentName, setupName, standing } from "./words.js";
import "./online.css";

const SHOWN_AT_FIRST = 8;

export function MyGames({ expireAfter }: { readonly expireAfter: number | null }): VNode {
  const [showAll, setShowAll] = useState(false);
  const games = useMyGames(showAll);
  const shown = games.filter(({ waitsForMe }, index) => showAll || waitsForMe || index < SHOWN_AT_FIRST);
  return (
    <section class="stack">
      <h2>{t(onlineWords.myGames)}</h2>
      {games.length === 0 ? (
        <p class="muted">{t(onlineWords.noGames)}</p>
      ) : (
        <ul class="game-list">
          {shown.map((game) => (
            <OnlineGameRow key={game.seat.id} {...game} />
          ))}
        </ul>
      )}
      {shown.length < games.length && <Button onClick={() => setShowAll(true)}>{t(onlineWords.showAll)}</Button>}
      {expireAfter !== null && <p class="muted small">{t(onlineWords.kept, { time: duration(expireAfter) })}</p>}
    </section>
  );
}

export function OnlineGameRow({ seat, found, view, waitsForMe }: Listed): VNode {
  const opponent = view?.players[otherSeat(view.seat)]?.name;
  const date = dayText(seat.since);
  const unknown = found === "gone" ? onlineWords.gone : found === "unreachable" ? onlineWords.lost : shell.loading;
  const offer = view && offersRematch(view) && t(onlineWords.theyOfferRematch, { name: opponentName(view) });
  const remove = (): void => {
    keepSeat({ id: seat.id, token: seat.token, hidden: true });
    forgetBesideSeat(seat.id);
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  return (
    <Row
      to={href(`online/${seat.id}`)}
      title={view ? setupName(view) : t(onlineWords.unknownGame)}
      facts={[offer || (view ? standing(view) : t(unknown)), !offer && opponent, date]}
      waitsForMe={waitsForMe}
    >
      {/* The token is the only way back to a seat, so a game in progress cannot be removed. */}
      {!waitsForMe && (found === "gone" || view?.result) && (
        <Button kind="quiet" icon="trash" label={t(onlineWords.forget)} once onClick={remove} />
      )}
    </Row>
  );
}
