import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Game } from "../../../hunt/game.js";
import { firstPly, formatMoves } from "../../../hunt/notation/format-line.js";
import { formatMove } from "../../../hunt/notation/move.js";
import type { Side } from "../../../hunt/rules.js";
import { endingWords } from "../../../i18n/web/ending.js";
import { onlineWords } from "../../../i18n/web/online.js";
import { EndCard } from "../../kit/history/end-card.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import type { BoardLayoutProps } from "../../kit/ui/board-layout.js";
import { announce } from "../../kit/ui/notices.js";
import { useTurnInTitle } from "../../kit/ui/page.js";
import { spelt, wordsOn } from "./board/drawing.js";
import { RulesSummary } from "./game-picker.js";
import { useJudgedMoves } from "./judged-moves.js";
import { PositionBoard } from "./position-board.js";
import { HuntTable } from "./table.js";
import { gameTitle } from "./words.js";

interface FriendTableProps {
  readonly game: Game;
  readonly side: Side;
  readonly headline: string;
  /** Present once the game is over, which may be for a reason that the board does not show. */
  readonly end?: { readonly winner: Side | null; readonly why: string | null };
  /** Present while it is this player's turn. */
  readonly onMove?: (move: string) => void;
  /** Buttons. Once the game is over, they are its end card's. */
  readonly tools: ComponentChildren;
  readonly expects?: BoardLayoutProps["expects"];
  readonly children?: ComponentChildren;
}

/** One player's board in a game with someone elsewhere. */
export function FriendTable({ game, side, headline, end, onMove, tools, expects, children }: FriendTableProps): VNode {
  const { rules, position, positions, moves } = game;
  const detail = end?.why ?? wordsOn(rules)(onlineWords.youPlay, { side });
  useTurnInTitle(Boolean(onMove));
  useEffect(() => announce(end ? `${headline} ${detail}` : headline), [headline]);
  return (
    <HuntTable
      rules={rules}
      side={end?.winner ?? position.toMove}
      tone={end ? "over" : onMove ? "mine" : undefined}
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
          onMove={onMove && ((move) => onMove(formatMove(move)))}
        />
      }
      actions={!end && tools}
      answer={
        <>
          {children}
          {end && (
            <FriendEnding game={game} side={side} won={end.winner === side} outcome={end.why ?? headline}>
              {tools}
            </FriendEnding>
          )}
        </>
      }
      expects={end ? "card" : expects}
    >
      {moves.length > 0 && <MoveLine text={spelt(rules, formatMoves(moves, firstPly(positions[0]!)))} />}
      <RulesSummary rules={rules} />
    </HuntTable>
  );
}

/** Wraps between moves: never at a move's dash, nor after its number. */
function MoveLine({ text }: { readonly text: string }): VNode {
  return (
    <p class="card hunt-line">{text.split(/(?<!\.) /).map((move, index) => [<span key={index}>{move}</span>, " "])}</p>
  );
}

interface EndingProps extends Pick<FriendTableProps, "game" | "side"> {
  readonly won: boolean;
  readonly outcome: string;
  readonly children: ComponentChildren;
}

function FriendEnding({ game, side, won, outcome, children }: EndingProps): VNode {
  const { figures, tip } = useJudgedMoves(game, side, won);
  const text = t(endingWords.huntShared, { game: gameTitle(game.rules), outcome });
  return (
    <EndCard won={won} figures={figures} lesson={tip} share={{ text, to: href("online") }}>
      {children}
    </EndCard>
  );
}
