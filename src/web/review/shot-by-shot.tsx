import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { battleWords } from "../../i18n/web/battle.js";
import { reviewWords } from "../../i18n/web/review.js";
import type { Cell } from "../../sea/cells.js";
import { chartOf } from "../../sea/marks.js";
import type { ReviewStep, Split } from "../../sea/review/review.js";
import type { Rules } from "../../sea/rules.js";
import { SeaBoard } from "../boards/sea/board.js";
import { useAnswer } from "../engine/use-answer.js";
import { salvoNumbers } from "../sea/battle/charts.js";
import { oddsText, turnText } from "../sea/battle/words.js";
import { analyst } from "../sea/engines.js";
import { formatNumber, formatPercent, named, t } from "../shell/settings.js";
import { kept } from "../store/storage.js";
import { Button, Checkbox } from "../ui/controls.js";
import { ErrorText, Progress } from "../ui/notices.js";
import { SkillChart, signed } from "./chart.js";
import type { Subject } from "./subjects.js";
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

  useEffect(() => {
    // The board and the fields keep the arrow keys while they have the focus.
    const onKey = ({ key, target, altKey }: KeyboardEvent): void => {
      if (altKey || (target as Element).closest("input:not([type=checkbox]), select, dialog")) return;
      if (key === "ArrowLeft" || key === "ArrowRight") go(clamped(place.value) + (key === "ArrowLeft" ? -1 : 1));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [place, turns.length]);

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
  const [atStart, atEnd] = [index === 0, index === turns.length - 1];

  return (
    <div class="split review">
      <div class="review-board">
        <SeaBoard
          label={t(reviewWords.board)}
          board={rules}
          marks={marks}
          boxes={sunkShips}
          numbers={salvoNumbers(before)}
          ghosts={showFleet && fleet ? fleet : undefined}
          heat={step?.odds.chances}
          selected={turn.cells}
          hints={step?.best.filter((cell) => !turn.cells.includes(cell))}
          onCell={jump}
        />
        <div class="review-steps">
          <Button icon="first" label={t(reviewWords.first)} aria-disabled={atStart} onClick={() => go(0)} />
          <Button icon="back" label={t(reviewWords.previous)} aria-disabled={atStart} onClick={() => go(index - 1)} />
          <b>{counter}</b>
          <Button icon="next" label={t(reviewWords.next)} aria-disabled={atEnd} onClick={() => go(index + 1)} />
          <Button icon="last" label={t(reviewWords.last)} aria-disabled={atEnd} onClick={() => go(turns.length)} />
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
          {review.busy && <Progress label={t(battleWords.thinking)} fraction={steps.length / turns.length} />}
          {review.value && <Totals total={steps.at(-1)!.running} exact={steps.every(({ odds }) => odds.exact)} />}
          {fleet && <Checkbox label={t(reviewWords.showFleet)} value={showFleet} onChange={setShowFleet} />}
        </div>
      </div>
    </div>
  );
}

function Verdict({ rules, step }: { readonly rules: Rules; readonly step: ReviewStep }): VNode {
  const { turn, odds, best, wasted, split } = step;
  const single = turn.cells.length === 1;
  const worth = (hits: number): string =>
    (odds.exact ? "" : "≈") + (single ? formatPercent(hits, 1) : formatNumber(hits, { maximumFractionDigits: 2 }));
  const better = t(reviewWords.better, { cells: named(rules, best), worth: worth(split.par) });
  return (
    <>
      <p>
        {t(single ? reviewWords.chance : reviewWords.expected, { worth: worth(split.par + split.skill) })}{" "}
        {split.skill === 0 ? <b class="best">{t(reviewWords.best)}</b> : better}{" "}
        {wasted.length > 0 && <b class="wasted">{t(reviewWords.wasted, { cells: named(rules, wasted) })}</b>}
      </p>
      <p class="muted small">{oddsText(odds)}</p>
    </>
  );
}

function Totals({ total, exact }: { readonly total: Split; readonly exact: boolean }): VNode {
  const about = exact ? "" : "≈";
  const figures = [
    [
      reviewWords.par,
      formatNumber(total.par, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
      reviewWords.parMeans,
    ],
    [reviewWords.skill, signed(total.skill), reviewWords.skillMeans],
    [reviewWords.luck, signed(total.luck), reviewWords.luckMeans],
  ] as const;
  return (
    <>
      <p>{t(reviewWords.totals, { ...total })}</p>
      <dl class="review-totals">
        {figures.map(([name, figure, meaning]) => (
          <div key={name.en}>
            <dt>{t(name)}</dt>
            <dd class="figure">{about + figure}</dd>
            <dd class="muted small">{t(meaning)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
