import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../../hunt/game.js";
import type { Move, Position } from "../../../hunt/position.js";
import { huntWords } from "../../../i18n/web/hunt.js";
import { huntCoach } from "../../../i18n/web/hunt-coach.js";
import { playWords } from "../../../i18n/web/play.js";
import { spelt } from "../../boards/hunt/drawing.js";
import { useAnswer } from "../../engine/use-answer.js";
import { engine } from "../../hunt/engine.js";
import { reviewHref } from "../../hunt/links.js";
import { t } from "../../shell/settings.js";
import { Button, LinkButton } from "../../ui/controls.js";
import { ErrorText, useAnnouncement } from "../../ui/notices.js";
import { Feedback, Prose, Task, useStep } from "../step.js";
import { finishOf, movesText, pliesOf, readGame } from "./attempt.js";
import { remarkOn } from "./coach.js";
import { useDuel } from "./duel.js";
import type { Facts } from "./facts.js";
import { FRENCH, valueAt } from "./french.js";
import { GameStep } from "./layout.js";

interface ChallengeProps {
  readonly facts: Facts;
  readonly start: Position;
  /** What is always said. */
  readonly story?: string;
  /** How to go about it. It is left out with hints off. */
  readonly idea?: string;
  /** What to take away, once it is solved. */
  readonly moral?: string;
  /** The moves so far, and where to keep them, if they are not the whole of the step's board. */
  readonly moves?: { readonly text: string; readonly shared: string; set(text: string, solved: boolean): void };
  readonly task?: string;
  readonly children?: ComponentChildren;
}

/** The learner takes the side that wins from `start`, and has to show it against the best defence. */
export function Challenge({ facts, start, story, idea, moral, moves, task, children }: ChallengeProps): VNode {
  const { hints, board, setBoard } = useStep();
  const text = moves?.text ?? board;
  const game = useMemo(() => readGame(FRENCH, start, text), [start, text]);
  const learner = valueAt(facts, start).winner;
  const isWon = (played: Game): boolean => {
    const finish = finishOf(played, learner);
    return finish !== null && (finish === "trapped") === (learner === "white");
  };
  const setMoves = (next: readonly Move[]): void => {
    const written = movesText(next);
    if (moves) moves.set(written, isWon(readGame(FRENCH, start, written)));
    else setBoard(written);
  };
  const { onMove, error } = useDuel(game, learner, setMoves);
  const solved = isWon(game);

  const [hintFor, setHintFor] = useState<Game | null>(null);
  const hint = useAnswer(engine, "hint", onMove && hintFor === game ? [game] : null).value;
  useAnnouncement(hint && t(huntWords.tryMove, { move: spelt(FRENCH, hint) }));
  const { slip, ...remark } = remarkOn(facts, game, learner, hints);
  const backTo = slip ?? pliesOf(game, learner).at(-1);

  return (
    <GameStep
      game={game}
      onMove={onMove}
      arrows={hint && [hint]}
      solved={solved}
      sharedBoard={moves?.shared}
      intro={
        <>
          {story && <Prose text={story} />}
          {hints && idea && <Prose text={idea} />}
          <Task text={task ?? t(huntCoach.task, { side: learner })} />
        </>
      }
    >
      <Feedback {...remark} />
      <ErrorText error={error} />
      {solved && moral && <Prose text={moral} />}
      <div class="row">
        <Button
          kind={remark.tone === "warning" ? "primary" : undefined}
          icon="undo"
          aria-disabled={backTo === undefined}
          onClick={() => backTo !== undefined && setMoves(game.moves.slice(0, backTo))}
        >
          {t(slip === undefined ? playWords.undo : huntCoach.backToSlip)}
        </Button>
        {hints && !finishOf(game, learner) && slip === undefined && (
          <Button icon="hint" aria-disabled={!onMove} onClick={() => setHintFor(game)}>
            {t(playWords.hint)}
          </Button>
        )}
        {hints && finishOf(game, learner) && (
          <LinkButton icon="chart" href={reviewHref(game)}>
            {t(playWords.review)}
          </LinkButton>
        )}
      </div>
      {children}
    </GameStep>
  );
}
