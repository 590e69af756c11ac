import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { techniqueNames } from "../../../../../i18n/solitaire.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { puzzleEditorWords, solvingWords } from "../../../../../i18n/web/solitaire.js";
import type { PuzzleExplanation } from "../../../../../solitaire/explain/explain.js";
import { solutionScenes } from "../../../../../solitaire/explain/scenes.js";
import { puzzleFromCode } from "../../../../../solitaire/notation/code.js";
import type { Puzzle } from "../../../../../solitaire/puzzle.js";
import { t } from "../../../../kit/settings.js";
import { BoardLayout } from "../../../../kit/ui/board-layout.js";
import { LinkButton } from "../../../../kit/ui/controls.js";
import { InView } from "../../../../kit/ui/in-view.js";
import { ErrorText, Progress, useAnnouncement } from "../../../../kit/ui/notices.js";
import { Page } from "../../../../kit/ui/page.js";
import { StepButtons, useStepKeys } from "../../../../kit/ui/steps.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { puzzleParts } from "../../board/board.js";
import { puzzleEngine } from "../../engine.js";
import { puzzleHref } from "../../links.js";
import { narratorFor } from "../../reasons.js";
import { factsOf } from "../../saved.js";
import { noteSolutionRead } from "../../solutions-read.js";
import { TwoSolutions } from "./unsound.js";

/** A puzzle's whole explanation, a step at a time. */
export function Walkthrough({ code }: { readonly code: string }): VNode {
  const puzzle = useMemo(() => puzzleFromCode(code), [code]);
  const { value, error, busy } = useAnswer(puzzleEngine, "walk", [puzzle]);
  return (
    <Page
      board
      title={t(solvingWords.solution)}
      actions={<LinkButton href={puzzleHref(puzzle)}>{t(puzzleEditorWords.solve)}</LinkButton>}
    >
      {busy && <Progress label={t(playWords.thinking)} />}
      <ErrorText error={error} />
      {value && <Steps puzzle={puzzle} {...value} />}
    </Page>
  );
}

function Steps({ puzzle, grade, steps, choice }: { readonly puzzle: Puzzle } & PuzzleExplanation): VNode {
  const scenes = useMemo(() => solutionScenes(puzzle, steps), [steps]);
  const [current, onSelect] = useState(0);
  const last = scenes.length - 1;
  const stepping = {
    current,
    onSelect,
    to: { first: 0, back: Math.max(current - 1, 0), next: Math.min(current + 1, last), last },
  };
  useStepKeys(stepping);
  useEffect(() => noteSolutionRead(puzzle), [puzzle]);
  const scene = scenes[current]!;
  const { saying } = scene;
  const text = narratorFor(puzzle).say(saying);
  useAnnouncement(text);
  return (
    <BoardLayout
      {...puzzleParts({ puzzle, ...scene })}
      expects="text"
      actions={
        <StepButtons {...stepping}>
          <b>{t(solvingWords.stepNumber, { number: current + 1, count: scenes.length })}</b>
        </StepButtons>
      }
      answer={
        <InView news={text}>
          <div class="note">
            {"step" in saying && <b>{t(techniqueNames[saying.step.technique])}. </b>}
            {text}
          </div>
        </InView>
      }
    >
      {choice && saying.says === "end" && <TwoSolutions puzzle={puzzle} grids={choice.grids} />}
      <p class="muted small">{factsOf({ ...puzzle, grade: choice ? undefined : grade }).join(" · ")}</p>
    </BoardLayout>
  );
}
