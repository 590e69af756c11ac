import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Game } from "../../../../../hunt/game.js";
import { legalMoves, type Move, type Position, positionAfter } from "../../../../../hunt/position.js";
import type { Rules, Side } from "../../../../../hunt/rules.js";
import { huntWords } from "../../../../../i18n/web/hunt.js";
import { huntCoach } from "../../../../../i18n/web/hunt-coach.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { Button, LinkButton } from "../../../../kit/ui/controls.js";
import { ErrorText, useAnnouncement } from "../../../../kit/ui/notices.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { Feedback, Prose, Task, useStep } from "../../../../problems/step.js";
import { spelt, wordsOn } from "../../board/drawing.js";
import { engine } from "../../engine.js";
import { reviewHref } from "../../links.js";
import { WhyMove } from "../../why-move.js";
import { type Assignment, finishOf, movesText, pliesOf, readGame } from "./attempt.js";
import { type Remark, remarkOn } from "./coach.js";
import { useDuel } from "./duel.js";
import { GameStep } from "./layout.js";
import { useValues } from "./use-values.js";

interface ChallengeProps extends Pick<Assignment, "isGoal"> {
  readonly rules: Rules;
  readonly start: Position;
  /** The learner's. By default it is the side that wins. */
  readonly side?: Side;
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
export function Challenge(props: ChallengeProps): VNode {
  const { valueIn, waiting } = useValues(props.rules, [props.start]);
  return valueIn ? <Attempt {...props} learner={props.side ?? valueIn(props.start).winner} /> : waiting;
}

function Attempt(props: ChallengeProps & { readonly learner: Side }): VNode {
  const { rules, start, learner, isGoal, story, idea, moral, moves, task, children } = props;
  const t = wordsOn(rules);
  const { hints, board, setBoard, onMistake } = useStep();
  const text = moves?.text ?? board;
  const game = useMemo(() => readGame(rules, start, text), [rules, start, text]);
  const { valueIn, waiting } = useValues(rules, game.positions);
  const isWon = (played: Game): boolean => {
    const finish = finishOf(played, props);
    return finish !== null && (finish === "trapped" || finish === "reached") === (learner === "white");
  };
  const setMoves = (next: readonly Move[]): void => {
    const written = movesText(next);
    const played = readGame(rules, start, written);
    if (finishOf(played, props) && !isWon(played)) onMistake?.();
    if (moves) moves.set(written, isWon(played));
    else setBoard(written);
  };
  const { onMove, error } = useDuel(game, props, setMoves);
  const solved = isWon(game);

  const [hintFor, setHintFor] = useState<Game | null>(null);
  const best = useAnswer(engine, "hint", onMove && hintFor === game ? [game] : null).value;
  const hint =
    best && (legalMoves(rules, game.position).find((move) => isGoal?.(positionAfter(game.position, move))) ?? best);
  useAnnouncement(hint && t(huntWords.tryMove, { move: spelt(rules, hint) }));
  // The last remark stands for the moment that new values may take.
  const latest = useRef<Remark | null>(null);
  if (valueIn) latest.current = remarkOn(valueIn, game, props, hints);
  if (!latest.current) return waiting;
  const { slip: told, ...remark } = latest.current;
  const slip = valueIn ? told : undefined;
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
        {hints && !finishOf(game, props) && slip === undefined && (
          <Button icon="hint" aria-disabled={!onMove} onClick={() => setHintFor(game)}>
            {t(playWords.hint)}
          </Button>
        )}
        {hints && finishOf(game, props) && (
          <LinkButton icon="chart" href={reviewHref(game)}>
            {t(playWords.review)}
          </LinkButton>
        )}
      </div>
      {hint && <WhyMove rules={rules} position={game.position} move={hint} />}
      {slip !== undefined && <WhyMove rules={rules} position={game.positions[slip]!} move={game.moves[slip]!} />}
      {children}
    </GameStep>
  );
}
