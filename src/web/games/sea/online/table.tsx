import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { otherSeat } from "../../../../core/seat.js";
import { onlineWords } from "../../../../i18n/web/online.js";
import { playWords } from "../../../../i18n/web/play.js";
import { cellNames, latinNames, namedCells } from "../../../../sea/cells.js";
import { formatFleet } from "../../../../sea/notation/clean-grid.js";
import { fromRecord } from "../../../../sea/record.js";
import { playerView, type SeaSeatView } from "../../../../wire/sea-view.js";
import { besideSeat } from "../../../kit/network/seats.js";
import { href } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { useAnnouncement } from "../../../kit/ui/notices.js";
import { useTurnInTitle } from "../../../kit/ui/page.js";
import type { TableProps } from "../../module.js";
import { BattlePanel } from "../battle/panel.js";
import { FriendEnding } from "../friend-ending.js";
import { FleetPlacer } from "../placing/placer.js";
import { openReview } from "../review/open.js";
import { shipsLeftText } from "../shooting.js";

const standingInFull = ({ standing, ending }: TableProps<SeaSeatView>): string =>
  [standing, ending].filter(Boolean).join(" ");

export function OnlineSea(props: TableProps<SeaSeatView>): VNode {
  const { view, outbox } = props;
  const fleet = view.fleet ?? outbox.pendingIn(view)?.ships;
  if (fleet) return <Battle {...props} fleet={fleet} />;
  if (view.result) {
    return (
      <div class="card row">
        <p role="status">{standingInFull(props)}</p>
        {props.controls()}
        {props.children}
      </div>
    );
  }
  return <Placing {...props} />;
}

function Placing(props: TableProps<SeaSeatView>): VNode {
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
      notice={
        <>
          {props.children}
          <p role="status">{props.sending ?? (view.opponentPlaced && t(onlineWords.theyAreReady))}</p>
        </>
      }
    >
      <div class="row">{props.controls()}</div>
    </FleetPlacer>
  );
}

/** `fleet` may still be on its way to the server. */
function Battle({ fleet, ...props }: TableProps<SeaSeatView> & Pick<SeaSeatView, "fleet">): VNode {
  const { id, view, outbox } = props;
  const { record, phase } = view;
  const yourTurn = view.yourTurn && phase === "playing" && !outbox.has("resign");
  const pending = outbox.pendingIn(view)?.body.move;
  // Comings and goings bring a new view too, but the same boards.
  const boards = useMemo(() => playerView({ ...view, fleet }), [view.revision]);
  const game = useMemo(() => record && fromRecord(record).game, [view.revision]);
  const address = href(view.room ? `rooms/${view.room}` : `online/${id}`);
  const status = props.sending ?? (phase === "playing" ? undefined : standingInFull(props));
  // A game that was given up, or settled by a host, has only that to say.
  const isFoughtOut = game?.events.at(-1)?.type !== "resign" && game?.winner === view.result?.winner;
  const margin = game && game.winner !== null && isFoughtOut ? shipsLeftText(game, view.seat, props.opponent) : null;
  useAnnouncement(phase === "over" ? standingInFull(props) : null);
  return (
    <BattlePanel
      view={boards}
      turn={phase === "over" ? "over" : yourTurn ? "mine" : "theirs"}
      opponent={props.opponent}
      onFire={(cells) => outbox.play(view, { move: cellNames(view.rules, cells) })}
      sent={pending ? namedCells(view.rules, pending.split(" ")) : undefined}
      hints={false}
      storageKey={besideSeat(id, "notes")}
      revealed={game?.fleets[otherSeat(view.seat)]}
      status={status}
      notice={props.children}
      ending={
        phase === "over" && (
          <FriendEnding
            position={{ rules: boards.rules, turns: boards.turns }}
            won={view.result?.winner === view.seat}
            opponent={props.opponent}
            title={props.standing}
            margin={margin ?? props.ending ?? undefined}
          >
            {props.controls()}
            {record && boards.turns.length > 0 && (
              <Button onClick={() => openReview(record, { seat: view.seat, address })}>{t(playWords.review)}</Button>
            )}
          </FriendEnding>
        )
      }
    >
      {props.controls({ compact: true })}
    </BattlePanel>
  );
}
