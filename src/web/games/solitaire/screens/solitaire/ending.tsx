import type { VNode } from "preact";
import { techniqueNames } from "../../../../../i18n/solitaire.js";
import { gradeNames } from "../../../../../i18n/solitaire-grades.js";
import { endingWords as words } from "../../../../../i18n/web/ending.js";
import { solvingWords } from "../../../../../i18n/web/solitaire.js";
import { type Cell, cellName } from "../../../../../sea/cells.js";
import { TECHNIQUES, type Technique } from "../../../../../solitaire/explain/step.js";
import { earlierBoards, hintCount, type PuzzleGame, sawSolution } from "../../../../../solitaire/game.js";
import { GRADES } from "../../../../../solitaire/puzzle.js";
import { DailyOnward } from "../../../../kit/history/daily-onward.js";
import { accuracyFigure, EndCard } from "../../../../kit/history/end-card.js";
import { bestFigure, useBest } from "../../../../kit/history/figures.js";
import { letters, t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { chosenGrade, startChosenPuzzle } from "../../choices.js";
import { puzzleEngine } from "../../engine.js";
import { puzzleHref } from "../../links.js";
import { factsOf } from "../../saved.js";
import { keptSeconds } from "../../stored.js";
import { slipsIn } from "./slips.js";
import { clockText } from "./timer.js";

interface EndingProps {
  readonly id: string;
  readonly game: PuzzleGame;
  readonly title: string;
}

export function Ending({ id, game, title }: EndingProps): VNode {
  const { puzzle, day } = game;
  const { width, height, grade } = puzzle;
  const seconds = keptSeconds(id).value;
  const isUnaided = hintCount(game) === 0 && !sawSolution(game);
  const score = isUnaided && grade && seconds > 0 ? seconds : undefined;
  const before = useBest(`puzzle:${width}x${height}:${grade}`, id, score);
  const next = isUnaided && grade && GRADES[GRADES.indexOf(grade) + 1];
  const moveUp = (): void => {
    if (next) chosenGrade.value = next;
    startChosenPuzzle();
  };
  const { marked, wrong } = slipsIn([...earlierBoards(game), game.marks]);
  const told = { facts: factsOf(puzzle).join(", "), time: clockText(seconds), outcome: title };
  return (
    <EndCard
      won
      title={title}
      figures={[
        { label: t(words.time), value: told.time },
        marked > 0 && accuracyFigure(marked - wrong.length, marked),
        bestFigure(score, before, clockText),
      ]}
      lesson={<Tip game={game} slip={wrong[0]} />}
      share={day ? undefined : { text: t(words.puzzleShared, told), to: puzzleHref(puzzle) }}
    >
      {day ? (
        <DailyOnward day={day} />
      ) : (
        <>
          {next && (
            <Button kind="primary" onClick={moveUp}>
              {t(words.nowTry, { name: t(gradeNames[next]) })}
            </Button>
          )}
          <Button once kind={next ? undefined : "primary"} onClick={startChosenPuzzle}>
            {t(solvingWords.oneMore)}
          </Button>
        </>
      )}
    </EndCard>
  );
}

/** The first wrong mark, or else the hardest step that the puzzle asked for. Both lead to its reasoning. */
function Tip({ game: { puzzle, marks }, slip }: { readonly game: PuzzleGame; readonly slip?: Cell }): VNode | null {
  const steps = useAnswer(puzzleEngine, "explain", slip === undefined && puzzle.grade ? [puzzle] : null).value?.steps;
  const hardest = (Object.keys(TECHNIQUES) as Technique[]).findLast((each) =>
    steps?.some(({ technique }) => technique === each),
  );
  const text =
    slip === undefined
      ? hardest && t(words.hardestStep, { name: t(techniqueNames[hardest]) })
      : t(words.firstSlip, { cell: cellName(puzzle, slip, letters.value), isShip: String(marks[slip] === "#") });
  if (!text) return null;
  return (
    <p class="end-tip">
      {text} <a href={puzzleHref(puzzle, "solution")}>{t(words.seeHow)}</a>
    </p>
  );
}
