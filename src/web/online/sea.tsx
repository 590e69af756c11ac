import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { otherSeat } from "../../core/seat.js";
import { onlineWords } from "../../i18n/web/online.js";
import { cellNames } from "../../sea/cells.js";
import { formatFleet } from "../../sea/notation/fleet.js";
import { fromRecord } from "../../sea/record.js";
import { playerView, type SeaSeatView } from "../../wire/sea-view.js";
import { openReview } from "../review/open.js";
import { ShotByShot } from "../review/shot-by-shot.js";
import { BattlePanel } from "../sea/battle/panel.js";
import { FleetPlacer } from "../sea/placing/placer.js";
import { t } from "../shell/settings.js";
import { Button } from "../ui/controls.js";
import { Controls, report, type SeatProps } from "./controls.js";
import { besideSeat } from "./seats.js";
import { ending, opponentName, standing } from "./words.js";

const standingInFull = (view: SeaSeatView): string => [standing(view), ending(view)].filter(Boolean).join(" ");

export function OnlineSea(props: SeatProps<SeaSeatView>): VNode {
  const { seat, view, connection } = props;
  if (view.fleet) return <Battle {...props} />;
  if (view.result) {
    return (
      <div class="card row">
        <p role="status">{standingInFull(view)}</p>
        <Controls {...props} />
      </div>
    );
  }
  return (
    <FleetPlacer
      rules={view.rules}
      storageKey={besideSeat(seat.id, "fleet")}
      onDone={(fleet) => report(connection.play({ grid: formatFleet(view.rules, fleet) }))}
    >
      <p role="status">{view.opponentPlaced && t(onlineWords.theyAreReady)}</p>
      <div class="row">
        <Controls {...props} />
      </div>
    </FleetPlacer>
  );
}

function Battle(props: SeatProps<SeaSeatView>): VNode {
  const { seat, view, connection } = props;
  const { record, phase, yourTurn } = view;
  // Comings and goings bring a new view too, but the same boards.
  const boards = useMemo(() => playerView(view), [view.revision]);
  const revealed = useMemo(() => record && fromRecord(record).game.fleets[otherSeat(view.seat)], [view.revision]);
  const status = phase !== "playing" ? standingInFull(view) : connection.isStuck ? t(onlineWords.sending) : undefined;
  return (
    <>
      <BattlePanel
        view={boards}
        turn={phase === "over" ? "over" : yourTurn ? "mine" : "theirs"}
        opponent={opponentName(view)}
        onFire={(cells) => report(connection.play({ move: cellNames(view.rules, cells) }))}
        hints={false}
        storageKey={besideSeat(seat.id, "notes")}
        revealed={revealed}
        status={status}
      >
        <Controls {...props} />
      </BattlePanel>
      {record && boards.turns.length > 0 && (
        <section class="stack">
          <div class="page-head">
            <h2>{t(onlineWords.yourReview)}</h2>
            <Button icon="chart" onClick={() => openReview(record, view.seat)}>
              {t(onlineWords.keepAndReview)}
            </Button>
          </div>
          <ShotByShot
            subject={{ seat: view.seat, position: { rules: boards.rules, turns: boards.turns }, fleet: revealed }}
            storageKey={besideSeat(seat.id, "step")}
          />
        </section>
      )}
    </>
  );
}
