import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../../../hunt/game.js";
import type { Move } from "../../../../../hunt/position.js";
import type { ThrownWin } from "../../../../../hunt/review.js";
import type { Rules, Side } from "../../../../../hunt/rules.js";
import { describeThrownWin, thrownWords } from "../../../../../i18n/hunt-thrown.js";
import { reviewWords } from "../../../../../i18n/web/review.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { Dialog } from "../../../../kit/ui/dialog.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { spelt, wordsOn } from "../../board/drawing.js";
import { engine } from "../../engine.js";
import { PositionBoard } from "../../position-board.js";
import { isUnsolvable, useSolver } from "../../solver.js";
import { WhyMove } from "../../why-move.js";

/** After a game that `side` lost: the move that threw its win away, if there was one, and a second try. */
export function ThrownWinNote({ game, side }: { readonly game: Game; readonly side: Side }): VNode | null {
  const { rules } = game;
  const { solved, notice } = useSolver(rules, !isUnsolvable(rules));
  const { value: thrown } = useAnswer(engine, "thrownWin", solved ? [game, side] : null);
  const [trying, setTrying] = useState(false);
  if (!thrown) return notice;
  return (
    <section class="card stack">
      <p>{describeThrownWin(wordsOn(rules), thrown, (move) => spelt(rules, move))}</p>
      <WhyMove rules={rules} position={thrown.position} move={thrown.move} />
      <Button icon="undo" onClick={() => setTrying(true)}>
        {t(thrownWords.tryAgain)}
      </Button>
      {trying && <SecondTry rules={rules} thrown={thrown} onClose={() => setTrying(false)} />}
    </section>
  );
}

interface SecondTryProps {
  readonly rules: Rules;
  readonly thrown: ThrownWin;
  readonly onClose: () => void;
}

function SecondTry({ rules, thrown: { position, move, keeping }, onClose }: SecondTryProps): VNode {
  const [choice, setChoice] = useState<Move | "given-up" | null>(null);
  const tried = choice === "given-up" ? null : choice;
  const keeps = keeping.some(({ from, to }) => from === tried?.from && to === tried.to);
  const isSettled = keeps || choice === "given-up";
  const words = tried
    ? t(keeps ? thrownWords.found : thrownWords.notYet, { move: spelt(rules, tried) })
    : isSettled
      ? t(thrownWords.answer, { moves: keeping.map((kept) => spelt(rules, kept)).join(", ") })
      : t(thrownWords.task, { move: spelt(rules, move) });
  return (
    <Dialog title={t(thrownWords.tryAgain)} onClose={onClose}>
      <p class="hunt-retry-words" role="status">
        {words}
      </p>
      <div class="hunt-retry">
        <PositionBoard
          rules={rules}
          position={position}
          flipped={position.toMove === "black"}
          onMove={isSettled ? undefined : setChoice}
          arrows={isSettled ? (tried ? [tried] : keeping) : []}
        />
      </div>
      <Button once onClick={isSettled ? onClose : () => setChoice("given-up")}>
        {t(isSettled ? shell.close : reviewWords.showAnswer)}
      </Button>
      {choice && <WhyMove rules={rules} position={position} move={tried ?? keeping[0]!} />}
    </Dialog>
  );
}
