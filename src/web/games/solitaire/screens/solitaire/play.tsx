import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { puzzleWords } from "../../../../../i18n/solitaire.js";
import { choosingWords, solvingWords } from "../../../../../i18n/web/solitaire.js";
import {
  earlierBoards,
  hintCount,
  markBoard,
  noteHint,
  noteSolution,
  type PuzzleGame,
  type PuzzleRecord,
  sawSolution,
  toRecord,
  undo,
} from "../../../../../solitaire/game.js";
import { checkedMarks } from "../../../../../solitaire/marks.js";
import { useEndingCue } from "../../../../kit/feel/cues.js";
import { recordDaily } from "../../../../kit/history/daily.js";
import { keptImported } from "../../../../kit/history/results.js";
import { href } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { BoardLayout } from "../../../../kit/ui/board-layout.js";
import { Button, LinkButton } from "../../../../kit/ui/controls.js";
import { InView } from "../../../../kit/ui/in-view.js";
import { useAnnouncement } from "../../../../kit/ui/notices.js";
import { Page } from "../../../../kit/ui/page.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { puzzleEngine } from "../../engine.js";
import { puzzleHref } from "../../links.js";
import { factsOf, titleOf } from "../../saved.js";
import { SharePuzzle } from "../../share.js";
import { wasSolutionRead } from "../../solutions-read.js";
import { keptSeconds } from "../../stored.js";
import { useSolving } from "../../use-solving.js";
import { Ending } from "./ending.js";
import { Guess, keptCheckpoint } from "./guess.js";
import { keptHints } from "./opening.js";
import { Timer } from "./timer.js";
import { Unsound } from "./unsound.js";

interface PlayProps {
  readonly id: string;
  readonly game: PuzzleGame;
  readonly save: (record: PuzzleRecord) => boolean;
}

export function Play({ id, game, save }: PlayProps): VNode {
  const { puzzle, day, marks } = game;
  const hints = keptHints(id).value;
  const checkpoint = keptCheckpoint(id, puzzle);
  const change = (next: PuzzleGame): void => void (next !== game && save(toRecord(next)));
  const { parts, tools, hint, solved } = useSolving({
    puzzle,
    marks,
    hints,
    onMarks: (next) => change(markBoard(game, next)),
    onHint: () => change(noteHint(game)),
    checkpoint: checkpoint.value,
    history: {
      undo: () => change(undo(game)),
      earlier: () => earlierBoards(game),
    },
  });
  const isSpoilt = !solved && wasSolutionRead(puzzle);
  useEffect(() => (isSpoilt ? change(noteSolution(game)) : undefined), [isSpoilt]);
  const { error } = useAnswer(puzzleEngine, "solution", [puzzle]);

  useEndingCue(solved ? "won" : null);
  useEffect(() => {
    if (!solved || !day || keptImported(id).peek()) return;
    recordDaily(day, "puzzle", { score: keptSeconds(id).peek(), helped: hintCount(game) > 0 });
  }, [solved]);
  const isFull = !marks.includes(".");
  const news = solved
    ? t(sawSolution(game) ? puzzleWords.solvedAfterReading : puzzleWords.solved, { hints: hintCount(game) })
    : isFull
      ? t(solvingWords.fullButWrong)
      : null;
  useAnnouncement(news);

  return (
    <div class="puzzle-play" data-solved={solved}>
      <Page title={titleOf(game)} actions={<Timer id={id} running={!solved} />} board>
        <BoardLayout
          {...parts}
          expects={solved ? "card" : "text"}
          actions={!solved && tools}
          answer={
            <>
              {hint}
              <InView news={news}>
                {news &&
                  (solved ? (
                    <Ending id={id} game={game} title={news} />
                  ) : (
                    <p class="note warning">
                      <b>{news}</b>
                    </p>
                  ))}
              </InView>
              <Unsound puzzle={puzzle} error={error} />
              {!solved && (
                <Guess checkpoint={checkpoint} marks={marks} onMarks={(next) => change(markBoard(game, next))} />
              )}
            </>
          }
        >
          <p class="muted small">
            <b>{factsOf(puzzle).join(" · ")}.</b> {t(puzzleWords.rules)}
          </p>
          <details class="small no-print">
            <summary>{t(solvingWords.howTo)}</summary>
            <p>{t(solvingWords.touch)}</p>
            <p>{t(solvingWords.keys)}</p>
            <a href={href("lessons/solitaire")}>{t(choosingWords.lesson)}</a>
          </details>
          <div class="row puzzle-links no-print">
            <SharePuzzle puzzle={puzzle} hints={hints} />
            <Button
              once
              kind="quiet"
              icon="again"
              aria-disabled={marks === checkedMarks(puzzle, "")}
              onClick={() => change(markBoard(game, ""))}
            >
              {t(solvingWords.restart)}
            </Button>
            {(solved || (hints && !day)) && !error && (
              <LinkButton kind="quiet" icon="show" href={puzzleHref(puzzle, "solution")}>
                {t(solvingWords.solution)}
              </LinkButton>
            )}
            {(solved || (hints && !day)) && (
              <LinkButton kind="quiet" icon="pencil" href={puzzleHref(puzzle, "edit")}>
                {t(solvingWords.edit)}
              </LinkButton>
            )}
            <LinkButton kind="quiet" icon="plus" href={href("solitaire")}>
              {t(solvingWords.another)}
            </LinkButton>
          </div>
        </BoardLayout>
      </Page>
    </div>
  );
}
