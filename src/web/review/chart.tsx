import type { TargetedPointerEvent, VNode } from "preact";
import { reviewWords } from "../../i18n/web/review.js";
import type { ReviewStep } from "../../sea/review/review.js";
import { formatNumber, t } from "../shell/settings.js";

const [WIDTH, HEIGHT] = [400, 150];
const [LEFT, RIGHT, EDGE] = [30, 8, 10];
const LINES = ["luck", "skill"] as const;

export function signed(value: number, digits = 1): string {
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

/** Skill and luck, in hits, as they add up over the game. */
export function SkillChart({ steps, length, index, onPick }: ChartProps): VNode {
  const values = steps.flatMap(({ running }) => [running.skill, running.luck]);
  const tick = Math.ceil((Math.max(1, ...values) - Math.min(-1, ...values)) / 5);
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
    <figure class="skill-chart">
      <figcaption class="row small">
        {LINES.toReversed().map((line) => (
          <span key={line}>
            <svg viewBox="0 0 28 8" aria-hidden="true">
              <path class={line} d="M1 4h26" />
            </svg>
            {t(reviewWords[line])} <b>{now && signed(now[line])}</b>
          </span>
        ))}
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
        {LINES.map((line) => (
          <g key={line} class={line}>
            <path d={`M${x(-1)} ${y(0)}${steps.map(({ running }, at) => `L${x(at)} ${y(running[line])}`).join("")}`} />
            {now && <circle cx={x(index)} cy={y(now[line])} r="3.5" />}
          </g>
        ))}
      </svg>
    </figure>
  );
}
