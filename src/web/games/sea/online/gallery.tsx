import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { otherSeat, SEATS, type Seat } from "../../../../core/seat.js";
import { onlineWords } from "../../../../i18n/web/online.js";
import { positionDrawing, salvoNumbers } from "../../../../pictures/sea/position.js";
import { numberedTurn } from "../../../../sea/position.js";
import { fromRecord } from "../../../../sea/record.js";
import type { Rules } from "../../../../sea/rules.js";
import type { SeaGalleryView } from "../../../../wire/sea-view.js";
import { t } from "../../../kit/settings.js";
import type { GalleryParts } from "../../module.js";
import { latestRun, trueChart } from "../battle/charts.js";
import { runText } from "../battle/words.js";
import { SeaPicture } from "../board/picture.js";
import "./gallery.css";

export const gallery: GalleryParts<Rules, SeaGalleryView> = {
  boards: 2,
  shape: ({ width, height }) => (2.06 * width) / height,
  Boards: ({ view, names, small }) => (
    <>
      {SEATS.map((seat) => (
        <ShotsOf key={seat} view={view} seat={seat} name={names[seat]!} small={small} />
      ))}
    </>
  ),
  note: onlineWords.spectatorsHelp,
};

interface ShotsProps {
  readonly view: SeaGalleryView;
  readonly seat: Seat;
  readonly name: string;
  readonly small?: boolean;
}

/** Under each name are that player's shots, and once the game is over the fleet that they were aimed at. */
function ShotsOf({ view, seat, name, small }: ShotsProps): VNode {
  const { rules, salvos, record } = view;
  const label = t(onlineWords.shotsOf, { name });
  // A projector holds forty boards, and is redrawn whenever one of them changes.
  return useMemo(() => {
    const position = { rules, turns: salvos[seat]!.map((turn) => numberedTurn(rules, turn)) };
    const ships = record && fromRecord(record).game.fleets[otherSeat(seat)];
    const chart = ships && trueChart(position, ships);
    const drawing = chart
      ? { board: rules, ships, marks: chart.marks, wrecks: chart.sunkShips, numbers: salvoNumbers(position) }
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
