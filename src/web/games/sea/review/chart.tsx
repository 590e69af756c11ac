import type { TargetedPointerEvent, VNode } from "preact";
import { reviewWords } from "../../../../i18n/web/review.js";
import type { ReviewStep } from "../../../../sea/review/review.js";
import { formatNumber, t } from "../../../kit/settings.js";

const [WIDTH, HEIGHT] = [400, 64];
const [LEFT, RIGHT, EDGE] = [30, 8, 7];
/** The height of the bar for a turn with no accuracy at all. */
const WORST_BAR = 32;

function signed(value: number, digits = 1): string {
  const options = { signDisplay: "exceptZero", minimumFractionDigits: digits, maximumFractionDigits: digits } as const;
  return formatNumber(value, options).replace("-", "−");
}

interface ChartProps {
  /** The steps reviewed so far, of `length` in all. */
  readonly steps: readonly ReviewStep[];
  readonly length: number;
  readonly index: number;
  readonly onPick: (index: number) => void;
}

/** Luck, in hits, as it adds up over the game, above a bar for each mistake. */
export function LuckChart({ steps, length, index, onPick }: ChartProps): VNode {
  const values = steps.map(({ running }) => running.luck);
  const tick = Math.ceil((Math.max(1, ...values) - Math.min(-1, ...values)) / 2);
  const top = Math.ceil(Math.max(1, ...values) / tick) * tick;
  const bottom = Math.floor(Math.min(-1, ...values) / tick) * tick;
  const ticks = Array.from({ length: (top - bottom) / tick + 1 }, (_, at) => bottom + at * tick);
  const x = (step: number): number => LEFT + ((step + 1) / length) * (WIDTH - LEFT - RIGHT);
  const y = (value: number): number => EDGE + ((top - value) / (top - bottom)) * (HEIGHT - 2 * EDGE);

  const pick = ({ currentTarget, clientX, buttons }: TargetedPointerEvent<SVGSVGElement>): void => {
    const box = currentTarget.getBoundingClientRect();
    const across = ((clientX - box.left) / box.width) * WIDTH;
    if (buttons === 1) onPick(Math.round(((across - LEFT) / (WIDTH - LEFT - RIGHT)) * length) - 1);
  };
  const now = steps[index]?.running;

  return (
    <figure class="luck-chart">
      <figcaption class="row small">
        <span>
          <svg viewBox="0 0 28 8" aria-hidden="true">
            <path class="luck" d="M1 4h26" />
          </svg>
          {t(reviewWords.luck)} <b>{now && signed(now.luck)}</b>
        </span>
        <span>
          <svg viewBox="0 0 28 8" aria-hidden="true">
            <path class="mistakes" d="M14 8V0M20 8V4" />
          </svg>
          {t(reviewWords.mistakes)}
        </span>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t(reviewWords.chart)}
        onPointerDown={pick}
        onPointerMove={pick}
      >
        {ticks.map((value) => (
          <g key={value}>
            <path class={value === 0 ? "axis" : "rule"} d={`M${LEFT} ${y(value)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 5} y={y(value)}>
              {signed(value, 0)}
            </text>
          </g>
        ))}
        <path class="cursor" d={`M${x(index)} 2V${HEIGHT - 2}`} />
        <path
          class="mistakes"
          d={steps.map(({ accuracy }, at) => `M${x(at)} ${HEIGHT}v${(WORST_BAR * (accuracy - 100)) / 100}`).join("")}
        />
        <g class="luck">
          <path d={`M${x(-1)} ${y(0)}${values.map((luck, at) => `L${x(at)} ${y(luck)}`).join("")}`} />
          {now && <circle cx={x(index)} cy={y(now.luck)} r="3.5" />}
        </g>
      </svg>
    </figure>
  );
}
