import type { TargetedPointerEvent, VNode } from "preact";
import { placingWords } from "../../../../i18n/web/placing.js";
import type { Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import type { Rules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { ShipIcon } from "../board/ship-icon.js";
import { kindName } from "../rules/words.js";
import { shipsLeft } from "./draft.js";
import type { Placing } from "./use-placing.js";

interface DockProps {
  readonly rules: Rules;
  readonly placed: Fleet;
  readonly placing: Placing;
  readonly cellUnder: (event: PointerEvent) => Cell | null;
}

/** The ships still to be placed. One is chosen by a tap, or dragged onto the board. */
export function Dock({ rules, placed, placing, cellUnder }: DockProps): VNode {
  const held = (event: TargetedPointerEvent<HTMLElement>): boolean =>
    event.currentTarget.hasPointerCapture(event.pointerId);
  return (
    <fieldset class="field">
      <legend class="sr-only">{t(placingWords.dock)}</legend>
      <div class="dock">
        {[...shipsLeft(rules, placed)].map(([kind, left]) => (
          <button
            key={kind.key}
            type="button"
            class="button"
            disabled={left === 0}
            aria-pressed={kind === placing.next && !placing.picked}
            onClick={() => (kind !== placing.next || placing.picked ? placing.choose(kind) : undefined)}
            onPointerDown={(event) => {
              if (left === 0) return;
              event.currentTarget.setPointerCapture(event.pointerId);
              placing.choose(kind);
            }}
            onPointerMove={(event) => held(event) && placing.hover(cellUnder(event))}
            onPointerUp={(event) => held(event) && cellUnder(event) !== null && placing.drop(cellUnder(event)!)}
          >
            <ShipIcon shape={placing.shapeOf(kind) ?? kind.orientations[0]!} />
            <span class="sr-only">{kindName(kind)}</span>×{left}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
