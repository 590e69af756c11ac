import type { VNode } from "preact";
import { castOf } from "../../../hunt/cast.js";
import type { Rules, Side } from "../../../hunt/rules.js";
import { layoutOf } from "../../../pictures/hunt/layout.js";
import { piecePicture } from "../../../pictures/hunt/picture.js";
import { BoardLayout, type BoardLayoutProps, StatusBar } from "../../kit/ui/board-layout.js";
import { Svg } from "../../kit/ui/svg.js";
import "./hunt.css";

interface TableProps extends Omit<BoardLayoutProps, "size"> {
  readonly rules: Rules;
  /** Its piece leads the status. */
  readonly side: Side;
  readonly tone?: "mine" | "over";
}

/** A step between two points is given more room than a square. */
const CELLS_IN_A_STEP = 1.8;

export function sizeOf(rules: Rules): BoardLayoutProps["size"] {
  const { width, height, step, square } = layoutOf(rules);
  const cell = square ?? step / CELLS_IN_A_STEP;
  return { width: width / cell, height: height / cell };
}

/** A hunt's board, under a line or two about its game. */
export function HuntTable({ rules, side, status, tone, ...layout }: TableProps): VNode {
  return (
    <BoardLayout
      {...layout}
      size={sizeOf(rules)}
      status={
        <StatusBar class="hunt-status" tone={tone} picture={<Svg node={piecePicture(side, castOf(rules))} />}>
          {status}
        </StatusBar>
      }
    />
  );
}
