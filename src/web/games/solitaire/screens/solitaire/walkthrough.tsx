import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { techniqueNames } from "../../../../../i18n/solitaire.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { puzzleEditorWords, solvingWords } from "../../../../../i18n/web/solitaire.js";
import type { PuzzleExplanation } from "../../../../../solitaire/explain/explain.js";
import { solutionScenes } from "../../../../../solitaire/explain/scenes.js";
import { puzzleFromCode } from "../../../../../solitaire/notation/code.js";
import { progressOf } from "../../../../../solitaire/progress.js";
import type { Puzzle } from "../../../../../solitaire/puzzle.js";
import { t } from "../../../../kit/settings.js";
import { Button, LinkButton } from "../../../../kit/ui/controls.js";
import { ErrorText, Progress, useAnnouncement } from "../../../../kit/ui/notices.js";
import { Page } from "../../../../kit/ui/page.js";
import { usePageKeys } from "../../../../kit/ui/use-page-keys.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { PuzzleBoard } from "../../board/board.js";
import { FleetList } from "../../board/fleet-list.js";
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
    <div class="puzzle-play">
      <Page
        title={t(solvingWords.solution)}
        actions={<LinkButton href={puzzleHref(puzzle)}>{t(puzzleEditorWords.solve)}</LinkButton>}
      >
        {busy && <Progress label={t(playWords.thinking)} />}
        <ErrorText error={error} />
        {value && <Steps puzzle={puzzle} {...value} />}
      </Page>
    </div>
  );
}

function Steps({ puzzle, grade, steps, choice }: { readonly puzzle: Puzzle } & PuzzleExplanation): VNode {
  const scenes = useMemo(() => solutionScenes(puzzle, steps), [steps]);
  const [taken, setTaken] = useState(1);
  const go = (to: number): void => setTaken(Math.min(Math.max(to, 1), scenes.length));
  usePageKeys(({ key }) => {
    const stride = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (stride) go(taken + stride);
    return stride !== undefined;
  });
  useEffect(() => noteSolutionRead(puzzle), [puzzle]);
  const scene = scenes[taken - 1]!;
  const { saying, marks } = scene;
  const text = narratorFor(puzzle).say(saying);
  useAnnouncement(text);
  return (
    <div class="split">
      <div class="puzzle-board">
        <PuzzleBoard puzzle={puzzle} {...scene} />
        <FleetList fleet={progressOf(puzzle, marks).fleet} />
      </div>
      <div class="stack">
        <div class="row puzzle-tools">
          <Button icon="first" label={t(playWords.first)} aria-disabled={taken <= 1} onClick={() => go(1)} />
          <Button
            icon="back"
            label={t(solvingWords.stepBack)}
            aria-disabled={taken <= 1}
            onClick={() => go(taken - 1)}
          />
          <span>{t(solvingWords.stepNumber, { number: taken, count: scenes.length })}</span>
          <Button
            icon="next"
            label={t(solvingWords.stepOn)}
            aria-disabled={taken === scenes.length}
            onClick={() => go(taken + 1)}
          />
          <Button
            icon="last"
            label={t(playWords.last)}
            aria-disabled={taken === scenes.length}
            onClick={() => go(scenes.length)}
          />
        </div>
        <div class="note">
          {"step" in saying && <b>{t(techniqueNames[saying.step.technique])}. </b>}
          {text}
        </div>
        {choice && saying.says === "end" && <TwoSolutions puzzle={puzzle} grids={choice.grids} />}
        <p class="muted small">{factsOf({ ...puzzle, grade: choice ? undefined : grade }).join(" · ")}</p>
      </div>
    </div>
  );
}
