import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { playWords } from "../../i18n/web/play.js";
import { reviewWords } from "../../i18n/web/review.js";
import { salvoNumbers } from "../../pictures/sea/position.js";
import type { Cell } from "../../sea/cells.js";
import { chartOf } from "../../sea/marks.js";
import { toldSizes } from "../../sea/position.js";
import type { ReviewStep } from "../../sea/review/review.js";
import { SeaBoard } from "../boards/sea/board.js";
import { useAnswer } from "../engine/use-answer.js";
import { turnText } from "../sea/battle/words.js";
import { analyst } from "../sea/workers/engines.js";
import { t } from "../shell/settings.js";
import { kept } from "../store/storage.js";
import { Checkbox } from "../ui/controls.js";
import { ErrorText, Progress } from "../ui/notices.js";
import { StepButtons, useStepKeys } from "../ui/steps.js";
import { SkillChart } from "./chart.js";
import type { Subject } from "./subjects.js";
import { Totals, Verdict } from "./verdicts.js";
import "./review.css";

interface ShotByShotProps {
  readonly subject: Subject;
  readonly storageKey: string;
  readonly children?: ComponentChildren;
}

export function ShotByShot({ subject: { position, fleet }, storageKey, children }: ShotByShotProps): VNode {
  const { rules, turns } = position;
  const review = useAnswer(analyst, "review", [position]);
  const steps = review.value ?? (review.parts as readonly ReviewStep[] | undefined) ?? [];
  const [showFleet, setShowFleet] = useState(true);
  const place = kept(storageKey, (stored) => (Number.isInteger(stored) ? (stored as number) : 0));
  const clamped = (wanted: number): number => Math.max(Math.min(wanted, turns.length - 1), 0);
  const index = clamped(place.value);
  const go = (wanted: number): void => {
    place.value = clamped(wanted);
  };

  const to = { first: 0, back: clamped(index - 1), next: clamped(index + 1), last: clamped(turns.length) };
  const stepping = { current: index, to, onSelect: go };
  useStepKeys(stepping);

  const turn = turns[index];
  if (!turn) {
    return (
      <div class="card stack">
        {children}
        <p>{t(reviewWords.noShots)}</p>
      </div>
    );
  }
  const step = steps[index];
  const before = { ...position, turns: turns.slice(0, index) };
  const { marks, sunkShips } = chartOf(before);
  const jump = (cell: Cell): void => {
    const shotIn = turns.findIndex(({ cells }) => cells.includes(cell));
    if (shotIn >= 0) go(shotIn);
  };
  const counter = t(rules.salvo === 1 ? reviewWords.shotOf : reviewWords.salvoOf, {
    number: index + 1,
    count: turns.length,
  });

  return (
    <div class="split review">
      <div class="review-board">
        <SeaBoard
          label={t(reviewWords.board)}
          board={rules}
          marks={marks}
          boxes={sunkShips}
          numbers={salvoNumbers(before)}
          sizes={toldSizes(before)}
          ghosts={showFleet && fleet ? fleet : undefined}
          heat={step?.odds.chances}
          selected={turn.cells}
          hints={step?.best.filter((cell) => !turn.cells.includes(cell))}
          onCell={jump}
        />
        <div class="review-steps">
          <StepButtons {...stepping}>
            <b>{counter}</b>
          </StepButtons>
        </div>
      </div>
      <div class="stack">
        <div class="card review-verdict" aria-live="polite" aria-atomic="true">
          <h2>
            {index + 1}. {turnText(rules, turn)}
          </h2>
          {step && <Verdict rules={rules} step={step} />}
        </div>
        <ErrorText error={review.error} />
        <div class="card stack">
          {children}
          <div>
            <SkillChart steps={steps} length={turns.length} index={index} onPick={go} />
            <input
              class="review-slider"
              type="range"
              min={1}
              max={turns.length}
              value={index + 1}
              aria-label={counter}
              onInput={(event) => go(event.currentTarget.valueAsNumber - 1)}
            />
          </div>
          {review.busy && <Progress label={t(playWords.thinking)} fraction={steps.length / turns.length} />}
          {review.value && <Totals total={steps.at(-1)!.running} exact={steps.every(({ odds }) => odds.exact)} />}
          {fleet && <Checkbox label={t(reviewWords.showFleet)} value={showFleet} onChange={setShowFleet} />}
        </div>
      </div>
    </div>
  );
}
