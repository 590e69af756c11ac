import type { VNode } from "preact";
import { gradeNames } from "../../../../../i18n/solitaire-grades.js";
import { endingWords as words } from "../../../../../i18n/web/ending.js";
import { solvingWords } from "../../../../../i18n/web/solitaire.js";
import { hintCount, type PuzzleGame, sawSolution } from "../../../../../solitaire/game.js";
import { GRADES } from "../../../../../solitaire/puzzle.js";
import { EndCard } from "../../../../kit/history/end-card.js";
import { bestFigure, useBest } from "../../../../kit/history/figures.js";
import { href } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button, LinkButton } from "../../../../kit/ui/controls.js";
import { chosenGrade, startChosenPuzzle } from "../../choices.js";
import { puzzleHref } from "../../links.js";
import { factsOf } from "../../saved.js";
import { keptSeconds } from "../../stored.js";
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
  const told = { facts: factsOf(puzzle).join(", "), time: clockText(seconds), outcome: title };
  return (
    <EndCard
      won
      title={title}
      figures={[{ label: t(words.time), value: told.time }, bestFigure(score, before, clockText)]}
      share={{ text: t(words.puzzleShared, told), to: puzzleHref(puzzle) }}
    >
      {day ? (
        <LinkButton kind="primary" href={href(`daily/${day}`)}>
          {t(solvingWords.toDaily)}
        </LinkButton>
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
