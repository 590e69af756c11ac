import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { otherSeat, SEATS } from "../../../../core/seat.js";
import { raceWords } from "../../../../i18n/web/chat.js";
import type { Game } from "../../../../sea/game.js";
import { prefersStillness, t } from "../../../kit/settings.js";
import { BoardLayout, StatusBar } from "../../../kit/ui/board-layout.js";
import { Button } from "../../../kit/ui/controls.js";
import { StepButtons, type Steps, useStepKeys } from "../../../kit/ui/steps.js";
import { trueChart } from "../battle/charts.js";
import { turnText } from "../battle/words.js";
import { drawnSize } from "../board/board.js";
import { SeaPicture } from "../board/picture.js";

const STEP_MS = 450;

interface ReplayProps {
  readonly game: Game;
  readonly names: readonly string[];
  /** Who won. */
  readonly standing: string;
  readonly children: ComponentChildren;
}

/** A finished game on both boards, one salvo a step. It plays by itself unless motion is to be spared. */
export function Replay({ game, names, standing, children }: ReplayProps): VNode {
  const { rules, fleets, turns, events } = game;
  const shooters = events.flatMap(({ type, seat }) => (type === "fire" ? [seat] : []));
  const last = shooters.length;
  const [current, setCurrent] = useState(prefersStillness() ? last : 0);
  const [isWatching, setWatching] = useState(true);
  const isRunning = isWatching && current < last;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(setCurrent, STEP_MS, current + 1);
    return () => clearTimeout(timer);
  }, [isRunning, current]);
  const steps: Steps = {
    current,
    to: { first: 0, back: Math.max(current - 1, 0), next: Math.min(current + 1, last), last },
    onSelect(step) {
      setWatching(false);
      setCurrent(step);
    },
  };
  useStepKeys(steps);
  const toggle = (): void => {
    setWatching(!isRunning);
    if (current === last) setCurrent(0);
  };

  const { width, height } = drawnSize(rules);
  const shooter = shooters[current - 1];
  const fired = SEATS.map((seat) =>
    turns[seat].slice(0, shooters.slice(0, current).filter((each) => each === seat).length),
  );
  const latest = shooter === undefined ? undefined : fired[shooter]!.at(-1)!;
  return (
    <BoardLayout
      size={{ width: 2 * width, height: height + 1.5 }}
      expects="text"
      status={
        <StatusBar tone="over">
          <strong role="status">{standing}</strong>
        </StatusBar>
      }
      board={
        <section class="replay-boards" aria-label={t(raceWords.replay)} style={{ "--shape": width / height }}>
          {SEATS.map((seat) => {
            const ships = fleets[otherSeat(seat)]!;
            const { marks, sunkShips } = trueChart({ rules, turns: fired[seat]! }, ships);
            const label = t(raceWords.shotsOf, { name: names[seat]! });
            const drawing = {
              board: rules,
              ships,
              marks,
              boxes: sunkShips,
              last: seat === shooter ? latest?.cells : [],
            };
            return (
              <figure key={seat} class={seat === shooter ? "shooting" : undefined}>
                <figcaption>{label}</figcaption>
                <SeaPicture {...drawing} label={label} />
              </figure>
            );
          })}
        </section>
      }
      under={
        <p class="small replay-step" aria-live={isRunning ? "off" : "polite"}>
          <span class="muted">{t(raceWords.step, { step: current, steps: last })}</span>
          {latest && ` · ${turnText(rules, latest)} · ${names[shooter!]}`}
        </p>
      }
      actions={
        <StepButtons {...steps}>
          <Button onClick={toggle}>{t(isRunning ? raceWords.pause : raceWords.play)}</Button>
        </StepButtons>
      }
      answer={children}
    />
  );
}
