import type { VNode } from "preact";
import type { Game } from "../../../hunt/game.js";
import { describeResignedWin } from "../../../i18n/hunt-thrown.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { spelt, wordsOn } from "./board/drawing.js";
import { engine } from "./engine.js";
import { useSolver } from "./solver.js";
import { WhyMove } from "./why-move.js";

/** After a resignation: the win that was still on the board, if there was one. */
export function ResignedWinNote({ game }: { readonly game: Game }): VNode | null {
  const { rules, outcome } = game;
  const { solved } = useSolver(rules, outcome?.reason === "resigned" && "if-at-hand");
  const { value: resigned } = useAnswer(engine, "resignedWin", solved ? [game] : null);
  if (!resigned) return null;
  return (
    <section class="stack">
      <p>{describeResignedWin(wordsOn(rules), resigned, (move) => spelt(rules, move))}</p>
      {resigned.move && <WhyMove rules={rules} position={game} move={resigned.move} />}
    </section>
  );
}
