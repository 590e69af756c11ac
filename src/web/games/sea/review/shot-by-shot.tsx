import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { describeLuck, describeScale } from "../../../../i18n/sea-coach.js";
import { playWords } from "../../../../i18n/web/play.js";
import { reviewWords } from "../../../../i18n/web/review.js";
import { salvoNumbers } from "../../../../pictures/sea/position.js";
import type { Cell } from "../../../../sea/cells.js";
import { chartOf } from "../../../../sea/marks.js";
import type { Profile } from "../../../../sea/players/profile.js";
import { toldSizes } from "../../../../sea/position.js";
import type { ReviewStep } from "../../../../sea/review/review.js";
import { t, translate } from "../../../kit/settings.js";
import { keptBeside } from "../../../kit/store/kept.js";
import { BoardLayout, StatusBar } from "../../../kit/ui/board-layout.js";
import { Checkbox } from "../../../kit/ui/controls.js";
import { InView } from "../../../kit/ui/in-view.js";
import { ErrorText, Progress } from "../../../kit/ui/notices.js";
import { StepButtons, useStepKeys } from "../../../kit/ui/steps.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { turnText } from "../battle/words.js";
import { drawnSize, SeaBoard } from "../board/board.js";
import { analyst } from "../workers/engines.js";
import { Accuracy } from "./accuracy.js";
import { LuckChart } from "./chart.js";
import { Mistakes } from "./mistakes.js";
import type { Subject } from "./subjects.js";
import { Verdict } from "./verdicts.js";
import "./review.css";

interface ShotByShotProps {
  readonly subject: Subject;
  readonly storageKey: string;
  /** The one that shaped the hints. */
  readonly profile?: Profile;
  readonly children?: ComponentChildren;
  /** The link to the game. */
  readonly back: VNode;
  /** Shown last. */
  readonly more?: ComponentChildren;
}

export function ShotByShot({
  subject: { position, fleet },
  profile,
  storageKey,
  children,
  back,
  more,
}: ShotByShotProps): VNode {
  const { rules, turns } = position;
  const review = useAnswer(analyst, "review", [position, profile]);
  const steps = review.value?.steps ?? (review.parts as readonly ReviewStep[] | undefined) ?? [];
  const [showFleet, setShowFleet] = useState(true);
  const [showOdds, setShowOdds] = useState(false);
  const place = keptBeside(storageKey, (stored) => (Number.isInteger(stored) ? (stored as number) : null));
  const clamped = (wanted: number): number => Math.max(Math.min(wanted, turns.length - 1), 0);
  // Until the reader moves, it stands at the costliest shot.
  const index = clamped(place.value ?? review.value?.costliest[0]?.turn ?? 0);
  const go = (wanted: number): void => {
    place.value = clamped(wanted);
  };

  const to = { first: 0, back: clamped(index - 1), next: clamped(index + 1), last: clamped(turns.length) };
  const stepping = { current: index, to, onSelect: go };
  useStepKeys(stepping);

  const turn = turns[index];
  if (!turn) {
    return (
      <>
        <div class="card stack">
          {children}
          <p>{t(reviewWords.noShots)}</p>
        </div>
        {more}
      </>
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
    <BoardLayout
      size={drawnSize(rules)}
      expects="text"
      status={
        <StatusBar class="review-accuracy" picture={back}>
          {review.busy && <Progress label={t(playWords.thinking)} fraction={steps.length / turns.length} />}
          {review.value && <Accuracy review={review.value} />}
          <ErrorText error={review.error} />
        </StatusBar>
      }
      board={
        <SeaBoard
          label={t(reviewWords.board)}
          board={rules}
          marks={marks}
          wrecks={sunkShips}
          numbers={salvoNumbers(before)}
          sizes={toldSizes(before)}
          ghosts={showFleet && fleet ? fleet : undefined}
          heat={showOdds ? step?.odds.chances : undefined}
          selected={turn.cells}
          hints={step?.mistakes.map(({ better }) => better)}
          onCell={jump}
        />
      }
      under={<LuckChart steps={steps} length={turns.length} index={index} onPick={go} />}
      actions={
        <StepButtons {...stepping}>
          <b>{counter}</b>
        </StepButtons>
      }
      answer={
        <>
          <InView news={place.value}>
            <div class="review-verdict small" aria-live="polite" aria-atomic="true">
              <h2>
                {index + 1}. {turnText(rules, turn)}
              </h2>
              {step && <Verdict rules={rules} step={step} />}
            </div>
          </InView>
          {review.value && (
            <>
              <Mistakes position={position} review={review.value} onGo={go} />
              <p class="review-luck small">{describeLuck(translate.value, review.value.total)}</p>
            </>
          )}
        </>
      }
    >
      <div class="card stack">
        {children}
        <Checkbox label={t(reviewWords.showOdds)} value={showOdds} onChange={setShowOdds} />
        {fleet && <Checkbox label={t(reviewWords.showFleet)} value={showFleet} onChange={setShowFleet} />}
        {review.value && <p class="muted small">{describeScale(translate.value, review.value)[1]}</p>}
      </div>
      {more}
    </BoardLayout>
  );
}
