import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { otherSeat } from "../../../../core/seat.js";
import { replay } from "../../../../hunt/game.js";
import { startPosition } from "../../../../hunt/position.js";
import { SIDES } from "../../../../hunt/rules.js";
import { playWords } from "../../../../i18n/web/play.js";
import type { HuntSeatView } from "../../../../wire/hunt-view.js";
import { useEndingCue } from "../../../kit/feel/cues.js";
import { t } from "../../../kit/settings.js";
import { LinkButton } from "../../../kit/ui/controls.js";
import type { TableProps } from "../../module.js";
import { FriendTable } from "../friend-table.js";
import { reviewHref } from "../review-link.js";

export function OnlineHunt(props: TableProps<HuntSeatView>): VNode {
  const { view, outbox } = props;
  const { side, result } = view;
  const pending = outbox.pendingIn(view)?.body.move;
  const yourTurn = view.yourTurn && !pending && !outbox.has("resign");
  useEndingCue(result?.winner === view.seat ? "won" : result?.winner === otherSeat(view.seat) ? "lost" : null);
  const game = useMemo(
    () => replay(view.rules, startPosition(view.rules), view.moves.concat(pending ?? [])),
    [view.seq, pending],
  );
  const winner = result && result.winner !== null ? SIDES[result.winner] : null;
  return (
    <FriendTable
      game={game}
      side={side}
      headline={props.sending ?? props.standing}
      end={result ? { winner, why: props.ending } : undefined}
      onMove={yourTurn ? (move) => outbox.play(view, { move }) : undefined}
      tools={
        <>
          {props.controls()}
          {result && game.moves.length > 0 && (
            <LinkButton href={reviewHref(game, side)}>{t(playWords.review)}</LinkButton>
          )}
        </>
      }
    >
      {props.children}
    </FriendTable>
  );
}
