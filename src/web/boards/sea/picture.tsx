import type { VNode } from "preact";
import { allCells, type Cell } from "../../../sea/cells.js";
import type { Mark } from "../../../sea/marks.js";
import { letters } from "../../shell/settings.js";
import { chanceAt, type SeaDrawing, wholePercent } from "./drawing.js";
import { centreOf, InkShip, outlineOf, UNIT } from "./ink.js";
import "./board.css";

const MARGIN = 30;
const SQUARE = "M-20-20h40v40h-40z";
const CROSS = "M-11-12Q1-2 12 11M11-12Q-2 0-11 12";
const WAVE = "M-13 2q4-7 9-1t9 0 8-2";
const HATCH = "M-20-7l13-13M-20 7L7-20M-20 20l40-40M-7 20L20-7M7 20L20 7";

interface PictureProps extends SeaDrawing {
  /** What it shows, in words. Without them it is hidden from screen readers. */
  readonly label?: string;
  /** Leaves out the letters and numbers round the edge. */
  readonly bare?: boolean;
}

/** The board as a still picture, for a page, for print and for `downloadSvg`. */
export function SeaPicture({ label, bare, ...drawing }: PictureProps): VNode {
  const { board, ships = [], ghosts = [], boxes = [] } = drawing;
  const [width, height] = [board.width * UNIT, board.height * UNIT];
  const columns = Array.from({ length: board.width }, (_, column) => column);
  const rows = Array.from({ length: board.height }, (_, row) => row);
  const ruling = [...columns.map((x) => `M${x * UNIT} 0v${height}`), ...rows.map((y) => `M0 ${y * UNIT}h${width}`)];
  const stamp = (name: string, path: string, cells: readonly Cell[] = []): VNode[] =>
    cells.map((cell) => <path key={cell} class={name} d={path} transform={`translate(${centreOf(board, cell)})`} />);
  // Colour is scaled to the best cell that can still be shot.
  const unshot = allCells(board).filter((cell) => drawing.marks?.[cell] !== "unsure");
  const hottest = Math.max(1e-9, ...unshot.map((cell) => chanceAt(drawing, cell) ?? 0));
  const box = bare ? [0, 0, width, height] : [-MARGIN, -MARGIN, width + MARGIN + 4, height + MARGIN + 4];

  return (
    <svg class="sea-picture" viewBox={box.join(" ")} role="img" aria-label={label} aria-hidden={!label}>
      <rect class="sheet" width={width} height={height} />
      <g>{stamp("shaded", SQUARE, drawing.shaded)}</g>
      <g>
        {allCells(board).map((cell) => {
          const chance = chanceAt(drawing, cell);
          if (!chance) return null;
          const warmth = drawing.marks?.[cell] === "unsure" ? chance / 2 : (chance / hottest) ** 2;
          const opacity = (0.04 + 0.96 * warmth).toFixed(2);
          const place = `translate(${centreOf(board, cell)})`;
          return <path key={cell} class="heat" d={SQUARE} opacity={opacity} transform={place} />;
        })}
      </g>
      <g>{stamp("last", `${SQUARE}M-17-17h34v34h-34z`, drawing.last)}</g>
      <path class="ruling" stroke-width={Math.max(1.2, board.width / 10)} d={ruling.join("")} />
      <rect class="frame" width={width} height={height} />
      <g>
        {ships.map((ship) => (
          <InkShip key={ship.join()} board={board} ship={ship} />
        ))}
      </g>
      <g>
        {ghosts.map((ship) => (
          <InkShip key={ship.join()} board={board} ship={ship} ghost />
        ))}
      </g>
      <g>
        {boxes.map((ship) => (
          <path key={ship.join()} class="box" d={outlineOf(board, ship)} />
        ))}
      </g>
      <g>{allCells(board).map((cell) => cellInk(drawing, cell))}</g>
      <g>{stamp("hint", "M0-17a17 17 0 100 34 17 17 0 000-34", drawing.hints)}</g>
      <g>{stamp("sight", "M0-15a15 15 0 100 30 15 15 0 000-30M0-20v8M0 20v-8M-20 0h7M20 0h-7", drawing.selected)}</g>
      <g>{stamp("wrong", "M-18-18h36v36h-36zM-18 18l36-36", drawing.wrong)}</g>
      {!bare && (
        <g class="labels">
          {columns.map((x) => (
            <text key={`column ${x}`} x={(x + 0.5) * UNIT} y={-MARGIN / 2}>
              {letters.value[x]}
            </text>
          ))}
          {rows.map((y) => (
            <text key={y} x={-MARGIN / 2} y={(y + 0.5) * UNIT}>
              {y + 1}
            </text>
          ))}
        </g>
      )}
    </svg>
  );
}

function cellInk(drawing: SeaDrawing, cell: Cell): VNode | null {
  const mark = drawing.marks?.[cell] ?? "unknown";
  const [chance, number, guess] = [chanceAt(drawing, cell), drawing.numbers?.get(cell), drawing.pencil?.get(cell)];
  if (mark === "unknown" && chance === undefined && number === undefined && !guess) return null;
  const open = mark === "unknown" || mark === "unsure";
  // A number takes the middle of the cell when nothing else needs it.
  const central = open && chance === undefined && !guess;
  return (
    <g key={cell} transform={`translate(${centreOf(drawing.board, cell)})`}>
      {markInk(mark, number === undefined && chance === undefined)}
      {open && guess && (
        <path
          class="pencil"
          d={guess === "ship" ? CROSS : WAVE}
          transform={chance === undefined ? undefined : "translate(11 -11) scale(0.45)"}
        />
      )}
      {chance !== undefined && (
        <text class="chance" y={number === undefined ? 0 : 6}>
          {wholePercent(chance)}
        </text>
      )}
      {number !== undefined && (
        <text class={central ? "number central" : "number"} x={central ? 0 : -11} y={central ? 0 : -11}>
          {number}
        </text>
      )}
    </g>
  );
}

function markInk(mark: Mark, alone: boolean): VNode | null {
  switch (mark) {
    case "miss":
      return <circle key="miss" class="miss" r="5" />;
    case "empty":
      return <circle key="empty" class="empty" r="2.4" />;
    case "hit":
    case "sunk":
      return <path key="cross" class={`cross ${mark}`} d={CROSS} />;
    case "unsure":
      return (
        <g key="unsure" class="unsure">
          <rect x="-17" y="-17" width="34" height="34" rx="9" />
          {alone && <text>?</text>}
        </g>
      );
    case "blocked":
      return <path key="blocked" class="blocked" d={SQUARE + HATCH} />;
    case "unknown":
      return null;
  }
}
