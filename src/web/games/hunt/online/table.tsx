import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { otherSeat } from "../../../../core/seat.js";
import { replay } from "../../../../hunt/game.js";
import { firstPly, formatMoves } from "../../../../hunt/notation/format-line.js";
import { formatMove } from "../../../../hunt/notation/move.js";
import { type Move, startPosition } from "../../../../hunt/position.js";
import { SIDES } from "../../../../hunt/rules.js";
import { onlineWords } from "../../../../i18n/web/online.js";
import { playWords } from "../../../../i18n/web/play.js";
import type { HuntSeatView } from "../../../../wire/hunt-view.js";
import { useEndingCue } from "../../../kit/feel/cues.js";
import { t } from "../../../kit/settings.js";
import { LinkButton } from "../../../kit/ui/controls.js";
import { announce } from "../../../kit/ui/notices.js";
import { useTurnInTitle } from "../../../kit/ui/page.js";
import type { TableProps } from "../../module.js";
import { spelt } from "../board/drawing.js";
import { RulesSummary } from "../game-picker.js";
import { reviewHref } from "../links.js";
import { PositionBoard } from "../position-board.js";
import { HuntTable } from "../table.js";

export function OnlineHunt(props: TableProps<HuntSeatView>): VNode {
  const { view, outbox } = props;
  const { side, result } = view;
  const pending = outbox.pendingIn(view)?.body.move;
  const yourTurn = view.yourTurn && !pending && !outbox.has("resign");
  useTurnInTitle(yourTurn);
  useEndingCue(result?.winner === view.seat ? "won" : result?.winner === otherSeat(view.seat) ? "lost" : null);
  const game = useMemo(
    () => replay(view.rules, startPosition(view.rules), view.moves.concat(pending ?? [])),
    [view.seq, pending],
  );
  const { rules, position, moves } = game;
  const headline = props.sending ?? props.standing;
  const detail = props.ending ?? t(onlineWords.youPlay, { side });
  useEffect(() => announce(result ? `${headline} ${detail}` : headline), [headline]);

  const play = (move: Move): void => outbox.play(view, { move: formatMove(move) });
  return (
    <HuntTable
      rules={rules}
      side={result && result.winner !== null ? SIDES[result.winner] : position.toMove}
      tone={result ? "over" : yourTurn ? "mine" : undefined}
      status={
        <>
          <strong>{headline}</strong>
          <p>{detail}</p>
        </>
      }
      board={
        <PositionBoard
          rules={rules}
          position={position}
          last={moves.at(-1)}
          flipped={side === "black"}
          onMove={yourTurn ? play : undefined}
        />
      }
      tools={
        <>
          {props.controls()}
          {result && moves.length > 0 && (
            <LinkButton icon="chart" href={reviewHref(game, side)}>
              {t(playWords.review)}
            </LinkButton>
          )}
        </>
      }
    >
      {moves.length > 0 && <p class="card">{spelt(rules, formatMoves(moves, firstPly(game.positions[0]!)))}</p>}
      <RulesSummary rules={rules} />
    </HuntTable>
  );
}
