import type { VNode } from "preact";
import { startPosition } from "../../../../../hunt/position.js";
import { huntRulesLesson } from "../../../../../i18n/web/hunt-lessons.js";
import { t } from "../../../../kit/settings.js";
import { ErrorText } from "../../../../kit/ui/notices.js";
import { Feedback, Prose, Task, useStep } from "../../../../problems/step.js";
import { type Assignment, finishOf, movesText, pliesOf, readGame } from "./attempt.js";
import { useDuel } from "./duel.js";
import { FRENCH } from "./french.js";
import { GameStep } from "./layout.js";

const AS_WHITE: Assignment = { learner: "white" };
const MOVES_ASKED = 3;

/** Only to get the feel of the pieces: any moves will do. */
export function FirstMoves(): VNode {
  const { board, setBoard } = useStep();
  const game = readGame(FRENCH, startPosition(FRENCH), board);
  const { onMove, error } = useDuel(game, AS_WHITE, (moves) => setBoard(movesText(moves)));
  const left = finishOf(game, AS_WHITE) ? 0 : MOVES_ASKED - pliesOf(game, "white").length;
  const { story, task, toGo, done } = huntRulesLesson.moves;
  return (
    <GameStep
      game={game}
      onMove={onMove}
      solved={left <= 0}
      intro={
        <>
          <Prose text={t(story)} />
          <Task text={t(task, { count: MOVES_ASKED })} />
        </>
      }
    >
      {left > 0 ? <Feedback text={t(toGo, { count: left })} /> : <Feedback tone="good" text={t(done)} />}
      <ErrorText error={error} />
    </GameStep>
  );
}
