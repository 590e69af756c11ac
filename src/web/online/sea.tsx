import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { otherSeat } from "../../core/seat.js";
import { onlineWords } from "../../i18n/web/online.js";
import { cellNames, latinNames, namedCells } from "../../sea/cells.js";
import { formatFleet } from "../../sea/notation/fleet.js";
import { fromRecord } from "../../sea/record.js";
import { playerView, type SeaSeatView } from "../../wire/sea-view.js";
import { BattlePanel } from "../games/sea/battle/panel.js";
import { FleetPlacer } from "../games/sea/placing/placer.js";
import { openReview } from "../games/sea/review/open.js";
import { ShotByShot } from "../games/sea/review/shot-by-shot.js";
import { besideSeat } from "../kit/network/seats.js";
import { href } from "../kit/router.js";
import { t } from "../kit/settings.js";
import { Button } from "../kit/ui/controls.js";
import { useTurnInTitle } from "../kit/ui/page.js";
import { Controls } from "./controls.js";
import type { SeatProps } from "./seat-props.js";
import { ending, opponentName, sendingText, standing } from "./words.js";

const standingInFull = (view: SeaSeatView): string => [standing(view), ending(view)].filter(Boolean).join(" ");

export function OnlineSea(props: SeatProps<SeaSeatView>): VNode {
  const { view, outbox } = props;
  const fleet = view.fleet ?? outbox.pendingIn(view)?.ships;
  if (fleet) return <Battle {...props} fleet={fleet} />;
  if (view.result) {
    return (
      <div class="card row">
        <p role="status">{standingInFull(view)}</p>
        <Controls {...props} />
      </div>
    );
  }
  return <Placing {...props} />;
}

function Placing(props: SeatProps<SeaSeatView>): VNode {
  const { id, view, outbox } = props;
  const { rules } = view;
  useTurnInTitle(view.yourTurn);
  return (
    <FleetPlacer
      rules={rules}
      storageKey={besideSeat(id, "fleet")}
      onDone={(fleet) =>
        outbox.play(
          view,
          { grid: formatFleet(rules, fleet) },
          fleet.map((ship) => latinNames(rules, ship)),
        )
      }
    >
      <p role="status">{sendingText(view, outbox) ?? (view.opponentPlaced && t(onlineWords.theyAreReady))}</p>
      <div class="row">
        <Controls {...props} />
      </div>
    </FleetPlacer>
  );
}

/** `fleet` may still be on its way to the server. */
function Battle({ fleet, ...props }: SeatProps<SeaSeatView> & Pick<SeaSeatView, "fleet">): VNode {
  const { id, view, outbox } = props;
  const { record, phase } = view;
  const yourTurn = view.yourTurn && phase === "playing" && !outbox.has("resign");
  const pending = outbox.pendingIn(view)?.body.move;
  // Comings and goings bring a new view too, but the same boards.
  const boards = useMemo(() => playerView({ ...view, fleet }), [view.revision]);
  const revealed = useMemo(() => record && fromRecord(record).game.fleets[otherSeat(view.seat)], [view.revision]);
  const status = sendingText(view, outbox) ?? (phase === "playing" ? undefined : standingInFull(view));
  return (
    <>
      <BattlePanel
        view={boards}
        turn={phase === "over" ? "over" : yourTurn ? "mine" : "theirs"}
        opponent={opponentName(view)}
        onFire={(cells) => outbox.play(view, { move: cellNames(view.rules, cells) })}
        sent={pending ? namedCells(view.rules, pending.split(" ")) : undefined}
        hints={false}
        storageKey={besideSeat(id, "notes")}
        revealed={revealed}
        status={status}
      >
        <Controls {...props} compact />
      </BattlePanel>
      {record && boards.turns.length > 0 && (
        <section class="stack">
          <div class="page-head">
            <h2>{t(onlineWords.yourReview)}</h2>
            <Button
              icon="chart"
              onClick={() =>
                openReview(record, {
                  seat: view.seat,
                  address: href(view.room ? `rooms/${view.room}` : `online/${id}`),
                })
              }
            >
              {t(onlineWords.keepAndReview)}
            </Button>
          </div>
          <ShotByShot
            subject={{ seat: view.seat, position: { rules: boards.rules, turns: boards.turns }, fleet: revealed }}
            storageKey={besideSeat(id, "step")}
          />
        </section>
      )}
    </>
  );
}
