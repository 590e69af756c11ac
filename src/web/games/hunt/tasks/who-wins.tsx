import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Move } from "../../../../hunt/position.js";
import { SIDES, type Side } from "../../../../hunt/rules.js";
import { hunt } from "../../../../i18n/hunt.js";
import { huntCoach } from "../../../../i18n/web/hunt-coach.js";
import { playWords } from "../../../../i18n/web/play.js";
import { taskNames } from "../../../../i18n/web/problems.js";
import { Button } from "../../../kit/ui/controls.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { type Answer, type BodyProps, type OwnTask, wordsOf } from "../../../problems/problem.js";
import { Feedback, Prose, useStep, Within } from "../../../problems/step.js";
import { wordsOn } from "../board/drawing.js";
import { engine } from "../engine.js";
import { labelsOf } from "../move-values.js";
import { valueText } from "../words.js";
import { examineHunt } from "./examine.js";
import { movesText, readGame } from "./finish.js";
import { GameStep, HuntIntro } from "./layout.js";
import { ON_A_BOARD, type Placed } from "./placed.js";
import { useAppraisal } from "./use-appraisal.js";
import { Winning, win } from "./win.js";

export interface ToJudge extends Placed {
  /** A lesson whose next step is the proof takes the right side at once. */
  readonly isProvedNext?: boolean;
  /** The points that draw the shape which gives the position its name. */
  readonly sketch?: readonly string[];
  /** On paper, the question may be asked with each side to move in turn. */
  readonly eitherFirst?: boolean;
}

/** The learner names the winner, and shows it by playing that side. */
export const whoWins: OwnTask<Placed, ToJudge> = {
  ...ON_A_BOARD,
  id: "who-wins",
  name: taskNames["who-wins"],
  instruction: ({ rules, position }) => wordsOn(rules)(huntCoach.question, { side: position.toMove }),
  Body: Judging,
  examine: (given, signal) => (given.eitherFirst ? examineBoth : examineHunt)(given, signal),
};

async function examineBoth({ rules, position }: Placed, signal: AbortSignal): Promise<Answer> {
  const answers = await Promise.all(
    SIDES.map((toMove) => examineHunt({ rules, position: { ...position, toMove } }, signal)),
  );
  const heading = (turn: number): string => `${wordsOn(rules)(hunt.toMove, { side: SIDES[turn]! })}:`;
  return {
    text: () => answers.map(({ text }, turn) => `${heading(turn)} ${text()}`).join("\n"),
    reason: () =>
      answers.flatMap(({ reason }, turn) => [
        { text: heading(turn) },
        ...(reason?.() ?? []).map(({ text, depth = 0 }) => ({ text, depth: depth + 1 })),
      ]),
    cited: answers.flatMap(({ cited = [] }) => cited),
  };
}

/** The step's board is the guess, a colon and the moves. Before a guess, the learner may move both sides. */
function Judging({ problem }: BodyProps<ToJudge>): VNode {
  const { rules, position: start, isProvedNext, sketch } = problem.given;
  const t = wordsOn(rules);
  const { hints, board, setBoard, onMistake } = useStep();
  const [, guessed, written = ""] = /^(.*?):(.*)$/.exec(board) ?? [undefined, board];
  const guess = SIDES.find((side) => side === guessed);
  const game = useMemo(() => readGame(rules, start, written), [rules, start, written]);
  const setMoves = (moves: readonly Move[]): void => setBoard(`${guess ?? ""}:${movesText(moves)}`);
  const { appraisal: atStart, waiting } = useAppraisal(rules, start);
  const value = atStart?.value;
  const isTaken = isProvedNext === true && guess !== undefined && guess === value?.winner;

  // Where the side to move loses, its labels make the point. Where it wins, they would spoil the next step.
  const labelled = hints && isTaken && guess !== start.toMove && !game.outcome;
  const appraisal = useAnswer(engine, "appraise", labelled ? [rules, game] : null).value;
  if (!value) return waiting;
  const choose = (side: Side): void => {
    if (side === guess) return;
    if (side !== value.winner) onMistake();
    setBoard(`${side}:`);
  };
  const { moral } = wordsOf(problem);
  const guesses = SIDES.map((side) => (
    <Button key={side} pressed={side === guess} onClick={() => choose(side)}>
      <span class={`hunt-disc ${side}`} />
      {t(huntCoach.wins, { side })}
    </Button>
  ));
  const intro = (
    <>
      <HuntIntro problem={problem} />
      {guess && !isTaken && (
        <>
          <div class="row">{guesses}</div>
          <p>{`${t(huntCoach.showIt)} ${t(huntCoach.task, { side: guess })}`}</p>
        </>
      )}
      {isTaken && <Feedback tone="good" text={`${t(huntCoach.right)} ${valueText(value, rules)}.`} />}
      {isTaken && hints && moral && <Prose text={moral} />}
    </>
  );
  if (guess && !isTaken) {
    return (
      <Within board={written} setBoard={(moves, by) => setBoard(`${guess}:${moves}`, by)} sharedBoard="" hints={false}>
        <Winning key={guess} problem={{ task: win, given: { rules, position: start, side: guess } }} intro={intro} />
      </Within>
    );
  }
  return (
    <Within sharedBoard={game.moves.length > 0 ? `:${movesText(game.moves)}` : ""}>
      <GameStep
        game={game}
        onMove={game.outcome ? undefined : (move) => setMoves([...game.moves, move])}
        labels={appraisal && labelsOf(appraisal.moves)}
        sketch={!guess && game.moves.length === 0 ? sketch : undefined}
        solved={isTaken}
        intro={intro}
        actions={
          <>
            {guesses}
            {game.moves.length > 0 && (
              <Button icon="undo" label={t(playWords.undo)} onClick={() => setMoves(game.moves.slice(0, -1))} />
            )}
          </>
        }
      >
        {(labelled || !guess) && <p class="muted small">{t(guess ? huntCoach.labels : huntCoach.tryItOut)}</p>}
      </GameStep>
    </Within>
  );
}
