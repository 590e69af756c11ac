import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { checked, fields, word } from "../../../../core/schema.js";
import type { Game } from "../../../../hunt/game.js";
import { momentsAlong } from "../../../../hunt/moment.js";
import { formatMove } from "../../../../hunt/notation/move.js";
import type { Move } from "../../../../hunt/position.js";
import { SIDES, type Side } from "../../../../hunt/rules.js";
import { hunt, huntSides } from "../../../../i18n/hunt.js";
import { huntWords } from "../../../../i18n/web/hunt.js";
import { huntCoach } from "../../../../i18n/web/hunt-coach.js";
import { playWords } from "../../../../i18n/web/play.js";
import { taskNames } from "../../../../i18n/web/problems.js";
import { makingWords } from "../../../../i18n/web/sets.js";
import { t } from "../../../kit/settings.js";
import { Button, LinkButton, Segmented } from "../../../kit/ui/controls.js";
import { InView } from "../../../kit/ui/in-view.js";
import { ErrorText, useAnnouncement } from "../../../kit/ui/notices.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { PLACED_FIELDS } from "../../../problems/file-fields.js";
import { type BodyProps, type OwnTask, wordsOf } from "../../../problems/problem.js";
import { Feedback, Prose, useStep } from "../../../problems/step.js";
import { spelt, wordsOn } from "../board/drawing.js";
import { engine } from "../engine.js";
import { reviewHref } from "../review-link.js";
import { WhyMove } from "../why-move.js";
import { type Known, type Remark, remarkOn } from "./coach.js";
import { useDuel } from "./duel.js";
import { examineHunt } from "./examine.js";
import { type Aim, finishOf, isAchieved, movesText, pliesOf, readGame } from "./finish.js";
import { GameStep, HuntIntro } from "./layout.js";
import { ON_A_BOARD, type Placed, readPlaced } from "./placed.js";
import { useAppraisal } from "./use-appraisal.js";

export interface ToWin extends Placed, Pick<Aim, "goal"> {
  /** The learner's. */
  readonly side: Side;
}

/** The learner takes a side, and has to win against the best defence. */
export const win: OwnTask<Placed, ToWin> = {
  ...ON_A_BOARD,
  id: "win",
  name: taskNames.win,
  instruction: ({ rules, position, side }) =>
    `${wordsOn(rules)(hunt.toMove, { side: position.toMove })}. ${wordsOn(rules)(huntCoach.task, { side })}`,
  Body: Winning,
  examine: examineHunt,
  pose: ({ rules, position }, { side }) => ({
    rules,
    position,
    side: SIDES.find((each) => each === side) ?? position.toMove,
  }),
  Choose({ given: { rules, side }, onChange }) {
    const options = SIDES.map((value) => ({ value, label: wordsOn(rules)(huntSides[value]) }));
    return (
      <Segmented label={t(makingWords.side)} value={side} options={options} onChange={(to) => onChange({ side: to })} />
    );
  },
  read(file) {
    const { side, ...placed } = checked(fields({ ...PLACED_FIELDS, side: word(SIDES) }), file);
    return { ...readPlaced(placed), side };
  },
  write: (given) => ({ side: given.side, ...ON_A_BOARD.write(given) }),
};

/** Null until the worker has answered. */
function useKnown(game: Game | undefined, { learner, goal }: Aim, hints: boolean): Known | null {
  const ply = game && hints ? pliesOf(game, learner).at(-1) : undefined;
  const last =
    ply === undefined ? null : { rules: game!.rules, from: game!.positions[ply]!, to: game!.positions[ply + 1]! };
  const values = useAnswer(engine, "valuesAlong", game ? [game] : null).value;
  const turns = useAnswer(engine, "values", last && [last.rules, SIDES.map((toMove) => ({ ...last.to, toMove }))]);
  const wanted = useAnswer(engine, "movesToGoal", last && goal ? [last.rules, last.from, goal] : null);
  if (!values || turns.busy || wanted.busy) return null;
  return {
    values,
    isZugzwang: turns.value?.every(({ winner }, turn) => winner !== SIDES[turn]) ?? false,
    isAstray: wanted.value?.every((move) => formatMove(move) !== formatMove(game!.moves[ply!]!)) ?? false,
  };
}

/** The step's board is the moves. */
export function Winning({ problem, intro, actions, children }: BodyProps<ToWin> & { readonly intro?: VNode }): VNode {
  const { rules, position: start, side: learner, goal } = problem.given;
  const aim = { learner, goal };
  const { moral } = wordsOf(problem);
  const t = wordsOn(rules);
  const { hints, board: text, setBoard, onMistake } = useStep();
  const game = useMemo(() => readGame(rules, start, text), [rules, start, text]);
  const { appraisal, waiting } = useAppraisal(rules, start);
  const known = useKnown(appraisal && game, aim, hints);
  const setMoves = (next: readonly Move[], by?: "page"): void => {
    const written = movesText(next);
    const played = readGame(rules, start, written);
    if (finishOf(played, aim) && !isAchieved(played, aim)) onMistake();
    setBoard(written, by);
  };
  const { onMove, error } = useDuel(game, aim, setMoves, appraisal !== undefined);
  const solved = known !== null && isAchieved(game, aim);

  const [hintFor, setHintFor] = useState<Game | null>(null);
  const isAsked = onMove !== undefined && hintFor === game;
  const best = useAnswer(engine, "hint", isAsked && !goal ? [game] : null).value;
  const onward = useAnswer(engine, "movesToGoal", isAsked && goal ? [rules, game.position, goal] : null).value;
  const hint = goal ? onward?.[0] : best;
  useAnnouncement(hint && t(huntWords.tryMove, { move: spelt(rules, hint) }));
  // The last remark stands for the moment that new values may take.
  const latest = useRef<Remark | null>(null);
  if (known) latest.current = remarkOn(known, game, aim, hints);
  if (!latest.current) return waiting;
  const { slip: told, ...remark } = latest.current;
  const slip = known ? told : undefined;
  const backTo = slip ?? pliesOf(game, learner).at(-1);

  return (
    <GameStep
      game={game}
      onMove={onMove}
      arrows={hint && [hint]}
      solved={solved}
      intro={intro ?? <HuntIntro problem={problem} />}
      actions={
        <>
          <Button
            kind={remark.tone === "warning" ? "primary" : undefined}
            icon="undo"
            aria-disabled={backTo === undefined}
            onClick={() => backTo !== undefined && setMoves(game.moves.slice(0, backTo))}
          >
            {t(slip === undefined ? playWords.undo : huntCoach.backToSlip)}
          </Button>
          {hints && !finishOf(game, aim) && slip === undefined && (
            <Button icon="hint" aria-disabled={!onMove} onClick={() => setHintFor(game)}>
              {t(playWords.hint)}
            </Button>
          )}
          {hints && finishOf(game, aim) && (
            <LinkButton icon="chart" href={reviewHref(game)}>
              {t(playWords.review)}
            </LinkButton>
          )}

          {actions}
        </>
      }
    >
      <Feedback {...remark} />
      <ErrorText error={error} />
      {solved && moral && <Prose text={moral} />}
      <InView news={onward?.length === 0}>
        {onward?.length === 0 && <p class="note">{t(huntCoach.outOfReach)}</p>}
      </InView>
      {hint && !goal && <WhyMove rules={rules} position={game} move={hint} />}
      {slip !== undefined && (
        <WhyMove rules={rules} position={momentsAlong(rules, start, game.moves)[slip]!} move={game.moves[slip]!} />
      )}
      {children}
    </GameStep>
  );
}
