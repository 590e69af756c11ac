import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { otherSeat, SEATS, type Seat } from "../../core/seat.js";
import { parsePosition } from "../../hunt/notation/position.js";
import { SIDES } from "../../hunt/rules.js";
import { huntSides } from "../../i18n/hunt.js";
import { onlineWords } from "../../i18n/web/online.js";
import { seaWords } from "../../i18n/web/sea.js";
import { layoutOf } from "../../pictures/hunt/layout.js";
import { positionDrawing, salvoNumbers } from "../../pictures/sea/position.js";
import { numberedTurn } from "../../sea/position.js";
import { fromRecord } from "../../sea/record.js";
import type { HuntGalleryView, SeaGalleryView, SpectatorView } from "../../wire/spectator-view.js";
import { HuntPicture } from "../games/hunt/board/picture.js";
import { latestRun, trueChart } from "../games/sea/battle/charts.js";
import { runText } from "../games/sea/battle/words.js";
import { SeaPicture } from "../games/sea/board/picture.js";
import type { Setup } from "../kit/network/api.js";
import { t } from "../kit/settings.js";
import { TimeLeft } from "./clocks.js";
import { boardEndingText } from "./words.js";
import "./gallery.css";
import "./online.css";

/** Width over height, of the boards without the names above them. */
export function galleryShape({ game, rules }: Setup): number {
  if (game === "sea") return (2.06 * rules.width) / rules.height;
  const { width, height } = layoutOf(rules);
  return width / height;
}

function nameIn({ game, players }: SpectatorView, seat: Seat): string {
  return (
    players[seat]?.name || (game === "hunt" ? t(huntSides[SIDES[seat]]) : t(seaWords.player, { number: seat + 1 }))
  );
}

/** Where a game stands, for someone who does not play in it. */
export function galleryStatus(view: SpectatorView): string {
  const { result, phase, awaited, players } = view;
  if (result && players.includes(null)) return t(onlineWords.cancelled);
  if (result?.winner === null) return t(onlineWords.nobodyWon);
  if (result) {
    const why = boardEndingText(result) ?? t(onlineWords.whyEnded, { reason: result.reason });
    return `${t(seaWords.won, { name: nameIn(view, result.winner) })} ${why}`;
  }
  if (phase !== "playing") return t(phase === "placing" ? onlineWords.placingFleets : onlineWords.waiting);
  return t(onlineWords.toMove, { name: nameIn(view, awaited[0] ? 0 : 1) });
}

/** A game as spectators see it. `small` leaves out what could not be read on a small tile. */
export function Gallery({ view, small }: { readonly view: SpectatorView; readonly small?: boolean }): VNode {
  return (
    <div class={`gallery ${view.game}`}>
      {SEATS.map((seat) => (
        <p
          key={seat}
          class={`gallery-name ${view.result?.winner === seat ? "winner" : view.awaited[seat] ? "awaited" : ""}`}
        >
          {view.game === "hunt" && <span class={`gallery-disc ${SIDES[seat]}`} />}
          <span class="name">{nameIn(view, seat)}</span>
          {view.clock && !view.result && <TimeLeft clock={view.clock} seat={seat} />}
        </p>
      ))}
      {view.game === "hunt" ? (
        <HuntGallery view={view} />
      ) : (
        SEATS.map((seat) => <ShotsOf key={seat} view={view} seat={seat} small={small} />)
      )}
    </div>
  );
}

/** Under each name are that player's shots, and once the game is over the fleet that they were aimed at. */
function ShotsOf({
  view,
  seat,
  small,
}: {
  readonly view: SpectatorView & SeaGalleryView;
  readonly seat: Seat;
  readonly small?: boolean;
}): VNode {
  const { rules, salvos, record } = view;
  const label = t(onlineWords.shotsOf, { name: nameIn(view, seat) });
  // A projector holds forty boards, and is redrawn whenever one of them changes.
  return useMemo(() => {
    const position = { rules, turns: salvos[seat]!.map((turn) => numberedTurn(rules, turn)) };
    const ships = record && fromRecord(record).game.fleets[otherSeat(seat)];
    const chart = ships && trueChart(position, ships);
    const drawing = chart
      ? { board: rules, ships, marks: chart.marks, boxes: chart.sunkShips, numbers: salvoNumbers(position) }
      : positionDrawing(position);
    const last = latestRun(position).flatMap(({ cells }) => cells);
    return (
      <div>
        <SeaPicture {...drawing} last={last} bare={small} label={label} />
        {!small && <p class="gallery-answer">{runText(position)}</p>}
      </div>
    );
  }, [salvos[seat]!.length, record !== null, label, small]);
}

function HuntGallery({ view: { rules, position, moves } }: { readonly view: HuntGalleryView }): VNode {
  const [from, to] = moves.at(-1)?.split("-") ?? [];
  return (
    <HuntPicture board={rules} pieces={parsePosition(rules, position)} last={from && to ? { from, to } : undefined} />
  );
}
