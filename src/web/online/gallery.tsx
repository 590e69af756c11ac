import type { VNode } from "preact";
import { SEATS, type Seat } from "../../core/seat.js";
import { onlineWords } from "../../i18n/web/online.js";
import { playWords } from "../../i18n/web/play.js";
import type { SpectatorView } from "../../wire/games.js";
import { t } from "../kit/settings.js";
import { TimeLeft } from "./clocks.js";
import { FittedName } from "./fitted-name.js";
import { partsOf } from "./games.js";
import "./gallery.css";
import "./online.css";

const nameIn = (view: SpectatorView, seat: Seat): string =>
  view.players[seat]?.name || (partsOf(view)?.seatName(seat, view.rules) ?? "");

/** Where a game stands, for someone who does not play in it. */
export function galleryStatus(view: SpectatorView): string {
  const { result, phase, awaited, players } = view;
  if (result && players.includes(null)) return t(onlineWords.cancelled);
  if (result?.winner === null) return t(onlineWords.nobodyWon);
  if (result) {
    const why = partsOf(view)?.endingText?.(result, view.rules) ?? t(onlineWords.whyEnded, { reason: result.reason });
    return `${t(playWords.won, { name: nameIn(view, result.winner) })} ${why}`;
  }
  if (phase !== "playing") return t(phase === "placing" ? onlineWords.placingFleets : onlineWords.waiting);
  return t(onlineWords.toMove, { name: nameIn(view, awaited[0] ? 0 : 1) });
}

/** A game as spectators see it. `small` leaves out what could not be read on a small tile. */
export function Gallery({ view, small }: { readonly view: SpectatorView; readonly small?: boolean }): VNode | null {
  const parts = partsOf(view);
  if (!parts) return null;
  const { boards, Badge, Boards } = parts.gallery;
  const names = SEATS.map((seat) => nameIn(view, seat));
  return (
    <div class="gallery" style={{ "--boards": boards }}>
      {SEATS.map((seat) => (
        <p
          key={seat}
          class={`gallery-name ${view.result?.winner === seat ? "winner" : view.awaited[seat] ? "awaited" : ""}`}
        >
          {Badge && <Badge seat={seat} />}
          <FittedName name={names[seat]!} />
          {view.clock && !view.result && <TimeLeft clock={view.clock} seat={seat} />}
        </p>
      ))}
      <Boards view={view} names={names} small={small} />
    </div>
  );
}
