import type { ComponentChildren, TargetedPointerEvent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed } from "../../../core/random.js";
import { styleNames } from "../../../i18n/sea.js";
import { placingWords } from "../../../i18n/web/placing.js";
import { allCells, type Cell } from "../../../sea/cells.js";
import { type Fleet, sortedFleet } from "../../../sea/fleet.js";
import type { Mark } from "../../../sea/marks.js";
import { STYLES, type Style } from "../../../sea/players/player.js";
import { blockedCells, haloOf, type Rules } from "../../../sea/rules.js";
import { SeaBoard } from "../../boards/sea/board.js";
import { cellAtPoint } from "../../boards/sea/pointer.js";
import { ShipIcon } from "../../boards/sea/ship-icon.js";
import { useAnswer } from "../../engine/use-answer.js";
import { describe, t } from "../../shell/settings.js";
import { kept } from "../../store/storage.js";
import { Button } from "../../ui/controls.js";
import { ErrorText, Progress } from "../../ui/notices.js";
import { player } from "../engines.js";
import { kindName, rulesSummary } from "../rules/words.js";
import { shipsLeft, soundDraft } from "./draft.js";
import { type Placing, usePlacing } from "./use-placing.js";
import "./placing.css";

interface PlacerProps {
  readonly rules: Rules;
  /** Where the unfinished fleet is kept over a reload. One key serves one game and seat. */
  readonly storageKey: string;
  /** Gets a whole, legal fleet. */
  readonly onDone: (fleet: Fleet) => void;
  /** Shown under the controls. */
  readonly children?: ComponentChildren;
}

export function FleetPlacer({ rules, storageKey, onDone, children }: PlacerProps): VNode {
  const draft = kept(storageKey, (stored) => soundDraft(rules, stored));
  const placing = usePlacing(rules, draft);
  const { picked, ghost, problem } = placing;
  const root = useRef<HTMLDivElement>(null);
  const hovered = useRef<Cell | null>(null);
  const complete = draft.value.length === rules.fleet.length;

  const onKey = (event: KeyboardEvent, cell?: Cell): boolean => {
    // By its place on the keyboard, so that it works in a Russian layout too.
    if (event.code === "KeyR") placing.rotate(cell);
    else if (event.key === "Delete" || event.key === "Backspace") placing.remove(cell);
    else if (event.key === "Escape") placing.letGo();
    else return false;
    return true;
  };
  useEffect(() => {
    // A mouse user presses R with the focus anywhere on the page.
    const anywhere = (event: KeyboardEvent): void => {
      const elsewhere =
        event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest("input, textarea, dialog");
      if (!elsewhere) onKey(event, hovered.current ?? undefined);
    };
    addEventListener("keydown", anywhere);
    return () => removeEventListener("keydown", anywhere);
  }, [rules, draft]);
  const hover = (cell: Cell | null): void => {
    hovered.current = cell;
    placing.hover(cell);
  };
  const cellUnder = ({ clientX, clientY }: PointerEvent): Cell | null =>
    cellAtPoint(rules, root.current!.querySelector("[role=grid]")!, clientX, clientY);
  const help = picked ? placingWords.helpPicked : complete ? placingWords.helpComplete : placingWords.help;

  return (
    <div ref={root} class="split placer">
      <div>
        <SeaBoard
          label={t(placingWords.board)}
          board={rules}
          marks={marksAround(
            rules,
            draft.value.filter((ship) => ship !== picked),
          )}
          ships={draft.value}
          shaded={picked}
          ghosts={ghost && [ghost]}
          wrong={problem ? ghost : undefined}
          onCell={placing.tap}
          onAltCell={placing.rotate}
          onDrag={placing.drag}
          onHover={hover}
          onKey={(event, cell) => onKey(event, hovered.current ?? cell)}
        />
        <p class={problem ? "placer-help note error" : "placer-help muted"}>{problem ? describe(problem) : t(help)}</p>
      </div>
      <div class="stack card">
        <div class={complete ? "placer-top complete" : "placer-top"}>
          <Dock rules={rules} placed={draft.value} placing={placing} cellUnder={cellUnder} />
          {complete && (
            <Button kind="primary" icon="check" onClick={() => onDone(sortedFleet(draft.value))}>
              {t(placingWords.ready)}
            </Button>
          )}
        </div>
        <div class="row placer-tools">
          <Button icon="rotate" disabled={complete && !picked} onClick={() => placing.rotate()}>
            {t(placingWords.rotate)}
          </Button>
          <Button disabled={!picked} onClick={() => placing.remove()}>
            {t(placingWords.remove)}
          </Button>
          <Button
            icon="trash"
            label={t(placingWords.clear)}
            disabled={draft.value.length === 0}
            onClick={() => placing.replaceAll([])}
          />
        </div>
        <Fill rules={rules} onFleet={placing.replaceAll} />

        <p class="muted small">
          {rulesSummary(rules)} <span class="keys-help">{t(placingWords.keys)}</span>
        </p>
        {children}
      </div>
    </div>
  );
}

/** Dots where the touching rule leaves no room for another ship. */
function marksAround(rules: Rules, ships: Fleet): Mark[] {
  const halo = new Set(ships.flatMap((ship) => haloOf(rules, ship)));
  return allCells(rules).map((cell) =>
    blockedCells(rules).has(cell) ? "blocked" : halo.has(cell) ? "empty" : "unknown",
  );
}

interface DockProps {
  readonly rules: Rules;
  readonly placed: Fleet;
  readonly placing: Placing;
  readonly cellUnder: (event: PointerEvent) => Cell | null;
}

/** The ships still to be placed. One is chosen by a tap, or dragged onto the board. */
function Dock({ rules, placed, placing, cellUnder }: DockProps): VNode {
  const held = (event: TargetedPointerEvent<HTMLElement>): boolean =>
    event.currentTarget.hasPointerCapture(event.pointerId);
  return (
    <fieldset class="field">
      <legend>{t(placingWords.dock)}</legend>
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

function Fill({ rules, onFleet }: { readonly rules: Rules; readonly onFleet: (fleet: Fleet) => void }): VNode {
  const [order, setOrder] = useState<{ readonly style: Style; readonly seed: number } | null>(null);
  const { value, error, busy } = useAnswer(player, "place", order && [rules, order.style, [order.seed]]);
  useEffect(() => value && onFleet(value), [value]);
  return (
    <fieldset class="field">
      <legend>{t(placingWords.fill)}</legend>
      <div class="fill-styles">
        {STYLES.map((style) => (
          <Button key={style} onClick={() => setOrder({ style, seed: freshSeed() })}>
            {t(styleNames[style])}
          </Button>
        ))}
      </div>
      <div class="fill-progress">{busy && <Progress label={t(placingWords.filling)} />}</div>
      <ErrorText error={error} />
    </fieldset>
  );
}
