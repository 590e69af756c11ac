import type { VNode } from "preact";
import { startPosition } from "../../../../../hunt/position.js";
import { huntRulesLesson } from "../../../../../i18n/web/hunt-lessons.js";
import { t } from "../../../../kit/settings.js";
import { ErrorText } from "../../../../kit/ui/notices.js";
import { Feedback, Intro, useStep } from "../../../../problems/step.js";
import { useDuel } from "../../tasks/duel.js";
import { type Aim, finishOf, movesText, pliesOf, readGame } from "../../tasks/finish.js";
import { GameStep } from "../../tasks/layout.js";
import { FRENCH } from "./french.js";

const AS_WHITE: Aim = { learner: "white" };
const MOVES_ASKED = 3;

/** Only to get the feel of the pieces: any moves will do. */
export function FirstMoves(): VNode {
  const { board, setBoard } = useStep();
  const game = readGame(FRENCH, startPosition(FRENCH), board);
  const { onMove, error } = useDuel(game, AS_WHITE, (moves, by) => setBoard(movesText(moves), by));
  const left = finishOf(game, AS_WHITE) ? 0 : MOVES_ASKED - pliesOf(game, "white").length;
  const { story, task, toGo, done } = huntRulesLesson.moves;
  return (
    <GameStep
      game={game}
      onMove={onMove}
      solved={left <= 0}
      intro={<Intro story={t(story)} instruction={t(task, { count: MOVES_ASKED })} />}
    >
      {left > 0 ? <Feedback text={t(toGo, { count: left })} /> : <Feedback tone="good" text={t(done)} />}
      <ErrorText error={error} />
    </GameStep>
  );
}
