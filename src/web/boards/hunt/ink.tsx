import type { VNode } from "preact";
import type { Side } from "../../../hunt/rules.js";
import type { MoveLabel } from "./drawing.js";
import { along, type Layout, lengthOf, PIECE_RADIUS, type Spot } from "./layout.js";

export const POINT_RADIUS = 14;
const LONGEST_INNER_NAME = 3;

export const pathOf = (route: readonly Spot[]): string => `M${route.join("L")}`;

export const translation = (spot: Spot): string => `translate(${spot})`;

/** Squared paper, or a chessboard. */
export function Paper({ layout }: { readonly layout: Layout }): VNode {
  const { width, height, spots, step, square } = layout;
  if (square) {
    const dark = [...spots.values()].map(
      ([x, y]) => `M${x - square / 2} ${y - square / 2}h${square}v${square}h-${square}z`,
    );
    return (
      <g>
        <rect class="sheet" width={width} height={height} />
        <path class="dark-squares" d={dark.join("")} />
        <rect class="frame" width={width} height={height} />
      </g>
    );
  }
  const [x, y] = spots.values().next().value!;
  const ruled = (through: number, size: number): number[] =>
    Array.from(
      { length: Math.ceil(size / (step / 2)) },
      (_, line) => (through % (step / 2)) + (line * step) / 2,
    ).filter((offset) => offset > 1 && offset < size - 1);
  const ruling = [
    ...ruled(x, width).map((offset) => `M${offset} 0v${height}`),
    ...ruled(y, height).map((offset) => `M0 ${offset}h${width}`),
  ];
  return (
    <g>
      <rect class="sheet edged" width={width} height={height} rx="8" />
      <path class="ruling" d={ruling.join("")} />
    </g>
  );
}

interface PointProps {
  readonly name: string;
  readonly square: number | null;
  readonly isEscape: boolean;
}

export function Point({ name, square, isEscape }: PointProps): VNode {
  if (square) {
    return (
      <>
        {isEscape && <Flag at={[square / 2 - 10, square / 2 - 3]} />}
        <text class="square-name" x={2 - square / 2} y={7 - square / 2}>
          {name}
        </text>
      </>
    );
  }
  return (
    <>
      {isEscape && <Flag at={[PIECE_RADIUS + 6, 12]} />}
      <circle class="point" r={POINT_RADIUS} />
      {name.length > LONGEST_INNER_NAME ? (
        <text class="long-name" y={PIECE_RADIUS + 8}>
          {name}
        </text>
      ) : (
        <Name name={name} />
      )}
    </>
  );
}

function Name({ name }: { readonly name: string }): VNode | null {
  return name.length > LONGEST_INNER_NAME ? null : <text class={`name letters-${name.length}`}>{name}</text>;
}

function Flag({ at }: { readonly at: Spot }): VNode {
  return <path class="flag" d="M0 0v-14l9 3.5-9 3.5" transform={translation(at)} />;
}

/** It shows the name of the point that it covers, so that moves can still be read off the board. */
export function Piece({ side, name }: { readonly side: Side; readonly name: string }): VNode {
  return (
    <g class={`piece ${side}`}>
      <circle class="shadow" cx="1" cy="2.5" r={PIECE_RADIUS} />
      <circle class="body" r={PIECE_RADIUS - 1} />
      <circle class="groove" r={PIECE_RADIUS - 7} />
      <Name name={name} />
    </g>
  );
}

export function Cage({ at }: { readonly at: Spot }): VNode {
  return <path class="cage" d="M-27-27h54v54h-54zM-13.5-27v54M0-27v54M13.5-27v54" transform={translation(at)} />;
}

export function Arrow({ route }: { readonly route: readonly Spot[] }): VNode {
  const [start, end] = [PIECE_RADIUS + 2, lengthOf(route) - POINT_RADIUS - 13];
  const shaft = Array.from({ length: 9 }, (_, step) => along(route, start + ((end - start) * step) / 8).spot);
  const { spot, angle } = along(route, end);
  return (
    <g class="arrow">
      <path class="shaft" d={pathOf(shaft)} />
      <path class="head" d="M-2-12L15 0-2 12z" transform={`${translation(spot)} rotate(${angle})`} />
    </g>
  );
}

export function Label({ layout, label }: { readonly layout: Layout; readonly label: MoveLabel }): VNode {
  const route = layout.routeOf(label.move);
  const { spot, angle } = along(route, Math.min(lengthOf(route) / 2 + 3, 0.7 * layout.step));
  // A large board is drawn small, and its labels must stay readable.
  const scale = Math.min(Math.max(Math.max(layout.width, layout.height) / 480, 1), 1.3);
  return (
    <g class={`label ${label.side} ${label.best ? "best" : ""}`} transform={`${translation(spot)} scale(${scale})`}>
      {label.best && <circle class="ring" r="14.5" />}
      <path class="disc" d="M7.5-8.5L19 0 7.5 8.5A11.3 11.3 0 117.5-8.5z" transform={`rotate(${angle})`} />
      <text class={`letters-${label.text.length}`}>{label.text}</text>
    </g>
  );
}
