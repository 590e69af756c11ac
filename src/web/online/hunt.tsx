import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { replay } from "../../hunt/game.js";
import { firstPly, formatMoves } from "../../hunt/notation/format-line.js";
import { formatMove } from "../../hunt/notation/move.js";
import { type Move, startPosition } from "../../hunt/position.js";
import { SIDES } from "../../hunt/rules.js";
import { onlineWords } from "../../i18n/web/online.js";
import { playWords } from "../../i18n/web/play.js";
import type { HuntSeatView } from "../../wire/hunt-view.js";
import { spelt } from "../boards/hunt/drawing.js";
import { RulesSummary } from "../hunt/game-picker.js";
import { reviewHref } from "../hunt/links.js";
import { PositionBoard } from "../hunt/position-board.js";
import { HuntTable } from "../hunt/table.js";
import { t } from "../shell/settings.js";
import { LinkButton } from "../ui/controls.js";
import { announce } from "../ui/notices.js";
import { Controls, report, type SeatProps } from "./controls.js";
import { ending, standing } from "./words.js";

export function OnlineHunt(props: SeatProps<HuntSeatView>): VNode {
  const { view, connection } = props;
  const { side, result, yourTurn } = view;
  const game = useMemo(() => replay(view.rules, startPosition(view.rules), view.moves), [view.seq]);
  const { rules, position, moves } = game;
  const headline = connection.isStuck ? t(onlineWords.sending) : standing(view);
  const detail = ending(view) ?? t(onlineWords.youPlay, { side });
  useEffect(() => announce(result ? `${headline} ${detail}` : headline), [headline]);

  const play = (move: Move): void => report(connection.play({ move: formatMove(move) }));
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
          <Controls {...props} />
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
