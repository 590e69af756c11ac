import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../hunt/game.js";
import type { Side } from "../../../hunt/rules.js";
import { isSolvedUnasked } from "../../../hunt/solver/size.js";
import { describeThrownWin, thrownWords } from "../../../i18n/hunt-thrown.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { SecondTry } from "../../problems/second-try.js";
import { spelt, wordsOn } from "./board/drawing.js";
import { engine } from "./engine.js";
import { useSolver } from "./solver.js";
import { keepWin } from "./tasks/keep-win.js";
import { WhyMove } from "./why-move.js";

/** After a game that `side` lost: the move that threw its win away, if there was one, and a second try. */
export function ThrownWinNote({ game, side }: { readonly game: Game; readonly side: Side }): VNode | null {
  const { rules } = game;
  // One lost game is no reason to solve a large game with jumps. Its review offers to.
  const { solved, notice } = useSolver(rules, isSolvedUnasked(rules) || "if-at-hand");
  const { value: thrown } = useAnswer(engine, "thrownWin", solved ? [game, side] : null);
  const [trying, setTrying] = useState(false);
  if (!thrown) return notice;
  const problem = {
    task: keepWin,
    given: { rules, position: thrown.position, moment: thrown.moment, flipped: side === "black" },
    words: () => ({ instruction: t(thrownWords.task, { move: spelt(rules, thrown.move) }), givens: "" }),
  };
  return (
    <section class="stack">
      <p>{describeThrownWin(wordsOn(rules), thrown, (move) => spelt(rules, move))}</p>
      <WhyMove rules={rules} position={thrown.moment} move={thrown.move} />
      <Button icon="undo" onClick={() => setTrying(true)}>
        {t(thrownWords.tryAgain)}
      </Button>
      {trying && <SecondTry title={t(thrownWords.tryAgain)} problem={problem} onClose={() => setTrying(false)} />}
    </section>
  );
}
