import type { VNode } from "preact";
import { sumOf } from "../../../../core/sum.js";
import { levelNames } from "../../../../i18n/sea.js";
import { progressWords } from "../../../../i18n/web/progress.js";
import { formatNumber, t } from "../../../kit/settings.js";
import "./trend.css";

const [WIDTH, HEIGHT] = [400, 140];
const [LEFT, RIGHT, EDGE] = [26, 8, 10];
const GAMES_DRAWN = 60;
/** The line is the mean of this many games, since one game is mostly luck. */
const SMOOTHED_OVER = 5;

interface TrendProps {
  readonly title: string;
  /** The earliest first. */
  readonly shots: readonly number[];
  /** Admiral's mean, where it is known. */
  readonly admiral?: number;
}

/** Each game as a dot, under a running mean. */
export function Trend({ title, shots, admiral }: TrendProps): VNode | null {
  if (shots.length < 2) return null;
  const means = shots.map((_, index) => {
    const latest = shots.slice(Math.max(0, index + 1 - SMOOTHED_OVER), index + 1);
    return sumOf(latest) / latest.length;
  });
  const [dots, line] = [shots.slice(-GAMES_DRAWN), means.slice(-GAMES_DRAWN)];
  const values = [...dots, ...line, ...(admiral ? [admiral] : [])];
  const tick = 5 * Math.ceil((Math.max(...values) - Math.min(...values) + 1) / 20);
  const bottom = Math.floor(Math.min(...values) / tick) * tick;
  const top = Math.max(Math.ceil(Math.max(...values) / tick) * tick, bottom + tick);
  const ticks = Array.from({ length: (top - bottom) / tick + 1 }, (_, index) => bottom + index * tick);
  const x = (index: number): number => LEFT + 6 + (index / (dots.length - 1)) * (WIDTH - LEFT - RIGHT - 6);
  const y = (value: number): number => EDGE + ((top - value) / (top - bottom)) * (HEIGHT - 2 * EDGE);
  const [now, before] = [means.at(-1)!, means.at(-1 - SMOOTHED_OVER)!].map((mean) =>
    formatNumber(mean ?? 0, { maximumFractionDigits: 1 }),
  );
  const count = Math.min(shots.length, SMOOTHED_OVER);
  const summary = t(shots.length >= 2 * count ? progressWords.trendChange : progressWords.trendNow, {
    count,
    now: now!,
    before: before!,
  });
  return (
    <figure class="progress-trend">
      <figcaption>
        <b>{title}</b> <span class="muted small">{summary}</span>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={dots.join(", ")}>
        {ticks.map((value) => (
          <g key={value}>
            <path class="rule" d={`M${LEFT} ${y(value)}H${WIDTH}`} />
            <text x={LEFT - 5} y={y(value)}>
              {value}
            </text>
          </g>
        ))}
        {admiral && (
          <g class="admiral">
            <path d={`M${LEFT} ${y(admiral)}H${WIDTH}`} />
            <text x={LEFT + 2} y={y(admiral) - 8}>
              {t(levelNames.admiral)}
            </text>
          </g>
        )}
        {dots.map((value, index) => (
          <circle key={index} cx={x(index)} cy={y(value)} r="3" />
        ))}
        <path class="mean" d={`M${line.map((value, index) => `${x(index)} ${y(value)}`).join("L")}`} />
      </svg>
    </figure>
  );
}
