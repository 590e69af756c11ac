import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Game, replay } from "../../../hunt/game.js";
import type { Move } from "../../../hunt/position.js";
import type { MoveValue } from "../../../hunt/solver/solution.js";
import { describeOutcome } from "../../../i18n/hunt.js";
import { dailyWords } from "../../../i18n/web/daily.js";
import { playWords } from "../../../i18n/web/play.js";
import { spelt, wordsOn } from "../../games/hunt/board/drawing.js";
import { engine } from "../../games/hunt/engine.js";
import { RulesSummary } from "../../games/hunt/game-picker.js";
import { reviewHref } from "../../games/hunt/links.js";
import { PositionBoard } from "../../games/hunt/position-board.js";
import { HuntTable } from "../../games/hunt/table.js";
import { usePausedMove } from "../../games/hunt/use-reply.js";
import { gameTitle } from "../../games/hunt/words.js";
import { cue, useEndingCue } from "../../kit/feel/cues.js";
import { recordDaily } from "../../kit/history/daily.js";
import type { Day } from "../../kit/history/days.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { announce, ErrorText, useAnnouncement } from "../../kit/ui/notices.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { dailyHunt } from "./challenge.js";
import { PartPage } from "./part-page.js";
import { Onward } from "./share.js";
import { huntTries } from "./stored.js";

const written = ({ from, to }: Move): string => `${from}-${to}`;

/** The longest defence. Among equals it goes by the move's name, so that everyone meets the same one. */
function defence(options: readonly MoveValue[]): Move {
  const longest = options.filter(({ plies }) => plies === options[0]!.plies);
  return longest.map(({ move }) => move).sort((a, b) => (written(a) < written(b) ? -1 : 1))[0]!;
}

/** The date's position, to be won by the shortest way. A move that is slower is counted and not played. */
export default function HuntChallenge({ day }: { readonly day: Day }): VNode {
  const { start, moves: length } = useMemo(() => dailyHunt(day), [day]);
  const { rules } = start;
  const after = (moves: readonly string[]): Game => replay(rules, start.position, moves);
  const played = huntTries.at(day);
  const { moves, slips } = played.value;
  const game = useMemo(() => after(moves), [moves]);
  const { position, outcome } = game;
  const { value, error } = useAnswer(engine, "appraise", outcome ? null : [rules, position]);
  const [refused, setRefused] = useState<MoveValue | null>(null);
  const t = wordsOn(rules);
  const play = (move: Move): void => {
    played.value = { ...played.value, moves: [...moves, written(move)] };
  };

  const reply = useMemo(() => (value && position.toMove === "black" ? defence(value.moves) : undefined), [value]);
  usePausedMove(game, reply, play);

  const clean = Array.from({ length }, (_, move) => !slips.some(([ply]) => ply === 2 * move));
  useLayoutEffect(() => {
    if (outcome) recordDaily(day, "hunt", { score: slips.length, clean });
  }, [outcome]);
  useEndingCue(outcome && "won");

  const slipText = ({ move, plies }: MoveValue): string =>
    t(plies === null ? dailyWords.letsGo : dailyWords.slower, { move: spelt(rules, move) });
  const refuse = (tried: MoveValue): void => {
    const move = written(tried.move);
    cue("miss");
    announce(slipText(tried));
    const isNew = !slips.some(([ply, earlier]) => ply === moves.length && earlier === move);
    if (isNew) played.value = { moves, slips: [...slips, [moves.length, move]] };
  };
  const tryMove = (move: Move): void => {
    const tried = value!.moves.find((option) => written(option.move) === written(move))!;
    const isBest = tried.plies === value!.moves[0]!.plies;
    setRefused(isBest ? null : tried);
    if (isBest) play(move);
    else refuse(tried);
  };

  const made = Math.ceil(moves.length / 2);
  const headline = outcome
    ? t(dailyWords.huntScore, { slips: slips.length })
    : t(dailyWords.trapIn, { moves: length - made });
  const prompt = position.toMove === "black" ? dailyWords.right : value ? dailyWords.findIt : playWords.thinking;
  useAnnouncement(headline);
  return (
    <PartPage day={day} part="hunt">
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
        tools={
          <>
            <div class="daily-steps" role="img" aria-label={t(dailyWords.steps, { made, length, slips: slips.length })}>
              {clean.map((isClean, move) => (
                <i key={move} class={!isClean ? "slipped" : move < made ? "clean" : undefined}>
                  {move < made && "✓"}
                </i>
              ))}
            </div>
            {outcome && (
              <>
                <Onward day={day} />
                <LinkButton icon="chart" label={t(playWords.review)} href={reviewHref(game)} />
              </>
            )}
          </>
        }
      >
        <ErrorText error={error} />
        <h2>{gameTitle(rules)}</h2>
        <RulesSummary rules={rules} />
      </HuntTable>
    </PartPage>
  );
}
