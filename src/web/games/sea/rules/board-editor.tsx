import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "../../../../core/limits.js";
import { rulesWords } from "../../../../i18n/web/rules.js";
import { allCells, type BoardSize, type Cell, cellName, columnOf, latinNames, rowOf } from "../../../../sea/cells.js";
import { blockedCells } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { Stepper } from "../../../kit/ui/stepper.js";
import { SeaBoard } from "../board/board.js";
import type { PartProps } from "./drafts.js";

export function BoardEditor({ rules, change }: PartProps): VNode {
  const blocked = blockedCells(rules);
  const blocking = useRef(true);
  // The board fills a phone's width, so a finger that moves over it means to scroll. Only a mouse or a pen paints.
  const byFinger = useRef(false);
  const resize = (size: Partial<BoardSize>): void =>
    change((now) => {
      const { width, height } = { ...now, ...size };
      const inside = [...blockedCells(now)].filter((cell) => columnOf(now, cell) < width && rowOf(now, cell) < height);
      return { width, height, blocked: latinNames(now, inside) };
    });
  const paint = (cell: Cell, first: boolean): void => {
    if (first) blocking.current = !blocked.has(cell);
    const added = blocking.current ? [cellName(rules, cell)] : [];
    change((now) => ({ blocked: [...now.blocked.filter((name) => name !== cellName(now, cell)), ...added] }));
  };
  return (
    <div
      class="stack board-editor"
      onPointerDownCapture={({ pointerType }) => (byFinger.current = pointerType === "touch")}
    >
      <div class="row">
        {(["width", "height"] as const).map((side) => (
          <fieldset key={side} class="field">
            <legend>{t(rulesWords[side])}</legend>
            <Stepper
              label={t(rulesWords[side])}
              value={rules[side]}
              min={1}
              max={LIMITS.boardSide}
              onChange={(length) => resize({ [side]: length })}
            />
          </fieldset>
        ))}
      </div>
      <SeaBoard
        label={t(rulesWords.board)}
        board={rules}
        marks={allCells(rules).map((cell) => (blocked.has(cell) ? "blocked" : "unknown"))}
        onCell={(cell) => paint(cell, true)}
        onDrag={({ phase, cell }) => byFinger.current || paint(cell, phase === "start")}
      />
      <p class="muted small">{t(rulesWords.blockHelp)}</p>
    </div>
  );
}
