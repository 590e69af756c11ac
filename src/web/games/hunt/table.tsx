import type { ComponentChildren, VNode } from "preact";
import { castOf } from "../../../hunt/cast.js";
import type { Rules, Side } from "../../../hunt/rules.js";
import { layoutOf } from "../../../pictures/hunt/layout.js";
import { piecePicture } from "../../../pictures/hunt/picture.js";
import { Svg } from "../../kit/ui/svg.js";
import "./hunt.css";

interface TableProps {
  readonly rules: Rules;
  /** One or two lines, led by a piece of this side. */
  readonly side: Side;
  readonly status: ComponentChildren;
  readonly tone?: "mine" | "over";
  readonly board: VNode;
  /** A row of buttons that stays next to the board. */
  readonly tools: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A board with its panel. On a phone the status, the board and the tools share the first screenful. */
export function HuntTable({ rules, side, status, tone, board, tools, children }: TableProps): VNode {
  const { width, height } = layoutOf(rules);
  return (
    <div class={tone === "over" ? "hunt-table over" : "hunt-table"} style={{ "--shape": width / height }}>
      <div class={`status-bar hunt-status  ${tone ?? ""}`}>
        <Svg node={piecePicture(side, castOf(rules))} />
        <div>{status}</div>
      </div>
      {board}
      <div class="hunt-tools no-print">{tools}</div>
      <div class="hunt-panel stack">{children}</div>
    </div>
  );
}
