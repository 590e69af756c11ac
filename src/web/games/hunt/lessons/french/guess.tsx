import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Move, Position } from "../../../../../hunt/position.js";
import { type Rules, SIDES, type Side } from "../../../../../hunt/rules.js";
import { huntCoach } from "../../../../../i18n/web/hunt-coach.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { Button } from "../../../../kit/ui/controls.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { Feedback, Prose, Task, useStep } from "../../../../problems/step.js";
import { wordsOn } from "../../board/drawing.js";
import { engine } from "../../engine.js";
import { labelsOf } from "../../move-values.js";
import { valueText } from "../../words.js";
import { movesText, readGame } from "./attempt.js";
import { GameStep } from "./layout.js";
import { useValues } from "./use-values.js";

interface GuessProps {
  readonly rules: Rules;
  readonly start: Position;
  readonly story?: string;
  /** Shown once the guess is made, unless hints are off. */
  readonly reason?: string;
  /** The points that draw the shape which gives the position its name. */
  readonly sketch?: readonly string[];
}

/** Who wins? The learner may move both sides to find out. The step's board is the guess, a colon and the moves. */
export function Guess({ rules, start, story, reason, sketch }: GuessProps): VNode {
  const t = wordsOn(rules);
  const { hints, board, setBoard, onMistake } = useStep();
  const [guessed, written = ""] = board.split(":");
  const guess = SIDES.find((side) => side === guessed);
  const game = useMemo(() => readGame(rules, start, written), [rules, start, written]);
  const setMoves = (moves: readonly Move[]): void => setBoard(`${guess ?? ""}:${movesText(moves)}`);
  const { valueIn, waiting } = useValues(rules, [start]);
  const value = valueIn?.(start);

  // Where the side to move loses, its labels make the point. Where it wins, they would spoil the next step.
  const labelled = hints && guess !== undefined && value && value.winner !== start.toMove && !game.outcome;
  const appraisal = useAnswer(engine, "appraise", labelled ? [rules, game.position] : null).value;
  if (!value) return waiting;
  const choose = (side: Side): void => {
    if (guess) return;
    if (side !== value.winner) onMistake?.();
    setBoard(`${side}:`);
  };
  const right = guess === value.winner;
  const reaction = t(right ? huntCoach.right : huntCoach.wrong);
  return (
    <GameStep
      game={game}
      onMove={game.outcome ? undefined : (move) => setMoves([...game.moves, move])}
      labels={appraisal && labelsOf(appraisal.moves)}
      sketch={!guess && game.moves.length === 0 ? sketch : undefined}
      solved={right}
      sharedBoard={game.moves.length > 0 ? `:${movesText(game.moves)}` : ""}
      intro={
        <>
          {story && <Prose text={story} />}
          <Task text={t(huntCoach.question, { side: start.toMove })} />
          <div class="hunt-guesses">
            {SIDES.map((side) => (
              <Button key={side} pressed={side === guess} onClick={() => choose(side)}>
                <span class={`hunt-disc ${side}`} />
                {t(huntCoach.wins, { side })}
              </Button>
            ))}
          </div>
          {guess && <Feedback tone={right ? "good" : "warning"} text={`${reaction} ${valueText(value, rules)}.`} />}
          {guess && hints && reason && <Prose text={reason} />}
        </>
      }
    >
      {(labelled || !guess) && <p class="muted small">{t(guess ? huntCoach.labels : huntCoach.tryItOut)}</p>}
      {game.moves.length > 0 && (
        <div class="row">
          <Button icon="undo" onClick={() => setMoves(game.moves.slice(0, -1))}>
            {t(playWords.undo)}
          </Button>
        </div>
      )}
    </GameStep>
  );
}
