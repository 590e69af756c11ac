import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { battleWords } from "../../../../i18n/web/battle.js";
import { salvoNumbers } from "../../../../pictures/sea/position.js";
import type { Chart } from "../../../../sea/marks.js";
import { type Position, struckCount, toldSizes } from "../../../../sea/position.js";
import { fleetCells, tellsSunk } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { SeaBoard, type SeaBoardProps } from "../board/board.js";
import { ShipIcon } from "../board/ship-icon.js";
import { named } from "../named.js";
import { answerText } from "../rules/answer-text.js";
import { kindName } from "../rules/words.js";
import { latestRun, lossesOf } from "./charts.js";
import "./battle.css";
import "./losses.css";

interface SideProps {
  readonly title: string;
  /** The shots that have fallen on this board. */
  readonly position: Position;
  readonly chart: Chart;
  readonly board: Partial<SeaBoardProps>;
}

/** One board of the two, in parts: itself, its fleet's losses, and any salvos at it, which a tap shows on it. */
export function useSide({
  title,
  position,
  chart,
  board,
}: SideProps): Record<"grid" | "losses" | "salvos", VNode | false> {
  const { rules, turns } = position;
  const [studied, setStudied] = useState<number | null>(null);
  return {
    grid: (
      <SeaBoard
        label={title}
        board={rules}
        marks={chart.marks}
        wrecks={chart.sunkShips}
        numbers={salvoNumbers(position)}
        sizes={board.ships ? undefined : toldSizes(position)}
        last={latestRun(position).flatMap(({ cells }) => cells)}
        shaded={studied === null ? undefined : turns[studied]?.cells}
        {...board}
      />
    ),
    losses: <Losses position={position} chart={chart} isRevealed={board.ships !== undefined} />,
    salvos: rules.salvo !== 1 && turns.length > 0 && (
      <ol class="battle-salvos" aria-label={t(battleWords.salvos, { board: title })}>
        {[...turns.entries()].reverse().map(([index, turn]) => (
          <li key={index}>
            <button
              type="button"
              aria-pressed={studied === index}
              onClick={() => setStudied(studied === index ? null : index)}
            >
              <b>{index + 1}</b> <span class="muted">{named(rules, turn.cells)}</span> <span>{answerText(turn)}</span>
            </button>
          </li>
        ))}
      </ol>
    ),
  };
}

/** The board that is only looked at, and so is smaller. */
export function SecondSide(side: SideProps): VNode {
  const { grid, losses, salvos } = useSide(side);
  return (
    <section class="second-side">
      {grid}
      <div>
        <h2>{side.title}</h2>
        {losses}
      </div>
      {salvos}
    </section>
  );
}

interface LossesProps extends Pick<SideProps, "position" | "chart"> {
  /** Whether the viewer sees the fleet itself, and not only the answers. */
  readonly isRevealed?: boolean;
}

/** The fleet, with its sunk ships struck out. One who is not told of sinkings has only the hits to count. */
export function Losses({ position, chart, isRevealed }: LossesProps): VNode {
  const { rules } = position;
  const isTold = tellsSunk(rules) || isRevealed;
  const { byKind, unnamed } = lossesOf(position, chart.sunkShips);
  return (
    <ul class="losses">
      {[...byKind].map(([kind, sunk]) => (
        <li key={kind.key}>
          {Array.from({ length: kind.count }, (_, index) => (
            <ShipIcon key={index} shape={kind.orientations[0]!} sunk={index < sunk} />
          ))}
          <span class="sr-only">
            {isTold
              ? t(battleWords.losses, { ship: kindName(kind), sunk, count: kind.count })
              : `${kindName(kind)} ×${kind.count}`}
          </span>
        </li>
      ))}
      {!isTold && (
        <li class="small">{t(battleWords.hitsSoFar, { hits: struckCount(position), cells: fleetCells(rules) })}</li>
      )}
      {unnamed > 0 && <li class="small">{t(battleWords.unnamedLosses, { count: unnamed })}</li>}
    </ul>
  );
}
