import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../../../hunt/game.js";
import { formatMove } from "../../../../hunt/notation/move.js";
import type { Move } from "../../../../hunt/position.js";
import type { MoveValue } from "../../../../hunt/solver/solution.js";
import { describeOutcome } from "../../../../i18n/hunt.js";
import { dailyWords } from "../../../../i18n/web/daily.js";
import { endingWords } from "../../../../i18n/web/ending.js";
import { playWords } from "../../../../i18n/web/play.js";
import { cue, useEndingCue } from "../../../kit/feel/cues.js";
import { accuracyFigure, EndCard } from "../../../kit/history/end-card.js";
import { LinkButton } from "../../../kit/ui/controls.js";
import { announce, ErrorText, useAnnouncement } from "../../../kit/ui/notices.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { BodyProps, Task } from "../../../problems/problem.js";
import { useSolved, useStep } from "../../../problems/step.js";
import { spelt, wordsOn } from "../board/drawing.js";
import { engine } from "../engine.js";
import { RulesSummary } from "../game-picker.js";
import { PositionBoard } from "../position-board.js";
import { reviewHref } from "../review-link.js";
import { HuntTable } from "../table.js";
import { usePausedMove } from "../use-reply.js";
import { gameTitle } from "../words.js";
import { examineHunt, fastestOf } from "./examine.js";
import { readGame } from "./finish.js";
import { ON_A_BOARD, type Placed } from "./placed.js";
import "./tasks.css";
import "./fastest.css";

export interface ToTrap extends Placed {
  /** White's moves to the trap, with best play. White moves first. */
  readonly length: number;
}

/** A win by the shortest way. A move that is slower is counted and not played. */
export const fastest: Task<ToTrap> = {
  ...ON_A_BOARD,
  id: "fastest",
  instruction: ({ rules, length }) => wordsOn(rules)(dailyWords.trapIn, { moves: length }),
  Body: Trapping,
  examine: ({ rules, position }, signal) => examineHunt({ rules, position, argued: (moves) => moves }, signal),
};

/** The step's board is the JSON of this. A slip is a wrong try, with the number of moves played before it. */
export interface Tries {
  moves: string[];
  slips: [number, string][];
}

/** For each of White's moves, whether it has had no wrong try. */
export const cleanMoves = ({ slips }: Tries, length: number): boolean[] =>
  Array.from({ length }, (_, move) => !slips.some(([ply]) => ply === 2 * move));

/** The longest defence. Among equals it goes by the move's name, so that everyone meets the same one. */
const defence = (options: readonly MoveValue[]): Move =>
  fastestOf(options).sort((a, b) => (formatMove(a) < formatMove(b) ? -1 : 1))[0]!;

function Trapping({ problem: { given }, children }: BodyProps<ToTrap>): VNode {
  const { rules, length } = given;
  const { board, setBoard, onMistake } = useStep();
  const tries: Tries = board ? JSON.parse(board) : { moves: [], slips: [] };
  const game = useMemo(() => readGame(rules, given.position, tries.moves.join(" ")), [given, String(tries.moves)]);
  const [slips, clean] = [tries.slips.length, cleanMoves(tries, length)];
  const { position, outcome } = game;
  const { value, error } = useAnswer(engine, "appraise", outcome ? null : [rules, game]);
  const [refused, setRefused] = useState<MoveValue | null>(null);
  const t = wordsOn(rules);
  const play = (move: Move): void => setBoard(JSON.stringify({ ...tries, moves: [...tries.moves, formatMove(move)] }));

  const reply = useMemo(() => (value && position.toMove === "black" ? defence(value.moves) : undefined), [value]);
  usePausedMove(game, reply, play);
  useSolved(outcome !== null);
  useEndingCue(outcome && "won");

  const slipText = ({ move, plies }: MoveValue): string =>
    t(plies === null ? dailyWords.letsGo : dailyWords.slower, { move: spelt(rules, move) });
  const tryMove = (move: Move): void => {
    const tried = value!.moves.find((option) => formatMove(option.move) === formatMove(move))!;
    const isBest = tried.plies === value!.moves[0]!.plies;
    setRefused(isBest ? null : tried);
    if (isBest) {
      play(move);
      return;
    }
    const slip = [tries.moves.length, formatMove(move)];
    const isNew = !tries.slips.some((earlier) => String(earlier) === String(slip));
    if (isNew) setBoard(JSON.stringify({ ...tries, slips: [...tries.slips, slip] }));
    onMistake();
    cue("miss");
    announce(slipText(tried));
  };

  const made = Math.ceil(game.moves.length / 2);
  const headline = outcome ? t(dailyWords.huntScore, { slips }) : t(dailyWords.trapIn, { moves: length - made });
  const prompt = position.toMove === "black" ? dailyWords.right : value ? dailyWords.findIt : playWords.thinking;
  useAnnouncement(headline);
  return (
    <HuntTable
      rules={rules}
      side="white"
      tone={outcome ? "over" : position.toMove === "white" ? "mine" : undefined}
      status={
        <>
          <strong>{headline}</strong>
          <p class={refused ? "daily-slip" : undefined}>
            {outcome ? describeOutcome(t, outcome) : refused ? slipText(refused) : t(prompt)}
          </p>
        </>
      }
      board={
        <PositionBoard
          rules={rules}
          position={position}
          last={game.moves.at(-1)}
          onMove={value && position.toMove === "white" ? tryMove : undefined}
        />
      }
      under={
        <div class="daily-steps" role="img" aria-label={t(dailyWords.steps, { made, length, slips })}>
          {clean.map((isClean, move) => (
            <i key={move} class={!isClean ? "slipped" : move < made ? "clean" : undefined}>
              {move < made && "✓"}
            </i>
          ))}
        </div>
      }
      expects={outcome ? "card" : "line"}
      answer={
        outcome ? (
          <EndCard
            won
            figures={[
              { label: t(endingWords.moves), value: length },
              accuracyFigure(clean.filter(Boolean).length, length),
            ]}
            lesson={<p class="end-tip">{tipText(game, tries)}</p>}
          >
            {children}
            <LinkButton href={reviewHref(game)}>{t(playWords.review)}</LinkButton>
          </EndCard>
        ) : (
          <ErrorText error={error} />
        )
      }
    >
      <h2>{gameTitle(rules)}</h2>
      <RulesSummary rules={rules} />
    </HuntTable>
  );
}

function tipText({ rules, moves }: Game, { slips: [first] }: Tries): string {
  const t = wordsOn(rules);
  if (!first) return t(endingWords.bestMoves);
  const [ply, tried] = first;
  return t(endingWords.missedMove, {
    number: ply / 2 + 1,
    move: spelt(rules, tried),
    better: spelt(rules, moves[ply]!),
  });
}
