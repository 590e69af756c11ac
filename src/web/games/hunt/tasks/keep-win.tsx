import type { VNode } from "preact";
import { newGame } from "../../../../hunt/game.js";
import type { Moment } from "../../../../hunt/moment.js";
import { formatMove } from "../../../../hunt/notation/move.js";
import type { Move } from "../../../../hunt/position.js";
import { hunt } from "../../../../i18n/hunt.js";
import { thrownWords } from "../../../../i18n/hunt-thrown.js";
import { taskNames, huntTaskWords as words } from "../../../../i18n/web/problems.js";
import { t } from "../../../kit/settings.js";
import type { BodyProps, OwnTask } from "../../../problems/problem.js";
import { Feedback, useMistake, useStep } from "../../../problems/step.js";
import { spelt, wordsOn } from "../board/drawing.js";
import { WhyMove } from "../why-move.js";
import { examineHunt } from "./examine.js";
import { GameStep, HuntIntro } from "./layout.js";
import { ON_A_BOARD, type Placed } from "./placed.js";
import { useAppraisal } from "./use-appraisal.js";

export interface ToKeep extends Placed {
  /** Whether Black is at the bottom, as in the game that this comes from. */
  readonly flipped?: boolean;
  /** The position with the counts that the game's limits look at. By default a game starts here. */
  readonly moment?: Moment;
}

/** One move for the side whose turn it is, after which it still wins. */
export const keepWin: OwnTask<Placed, ToKeep> = {
  ...ON_A_BOARD,
  id: "keep-win",
  name: taskNames["keep-win"],
  instruction: ({ rules, position }) => `${wordsOn(rules)(hunt.toMove, { side: position.toMove })}. ${t(words.keep)}`,
  Body: Keeping,
  examine: ({ rules, position, moment }, signal) =>
    examineHunt(
      {
        rules,
        position,
        moment,
        side: position.toMove,
        pick: (options) => options.filter(({ winner }) => winner === position.toMove).map(({ move }) => move),
        // That a move is the only one takes an argument against all the others.
        argued: (keeping, options) => (keeping.length === 1 ? options.map(({ move }) => move) : keeping),
        say: (moves) => t(thrownWords.answer, { moves }),
      },
      signal,
    ),
};

/** The step's board is the move last tried. */
function Keeping({ problem }: BodyProps<ToKeep>): VNode {
  const { rules, position, flipped, moment = position } = problem.given;
  const { board, setBoard } = useStep();
  const { appraisal, waiting } = useAppraisal(rules, moment);
  const option = appraisal?.moves.find(({ move }) => formatMove(move) === board);
  const [tried, keeps] = [option?.move, option && option.winner === position.toMove];
  useMistake(keeps === false);
  if (!appraisal) return waiting;
  return (
    <GameStep
      game={newGame(rules, position)}
      flipped={flipped}
      onMove={keeps ? undefined : (move: Move) => setBoard(formatMove(move))}
      arrows={keeps ? [tried!] : []}
      solved={keeps === true}
      intro={<HuntIntro problem={problem} />}
    >
      {tried && (
        <Feedback
          tone={keeps ? "good" : "warning"}
          text={t(keeps ? thrownWords.found : thrownWords.notYet, { move: spelt(rules, tried) })}
        />
      )}
      {keeps === false && <WhyMove rules={rules} position={moment} move={tried!} />}
    </GameStep>
  );
}
