import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed } from "../../../../core/random.js";
import { styleNames } from "../../../../i18n/sea.js";
import { battleWords } from "../../../../i18n/web/battle.js";
import { pasteWords } from "../../../../i18n/web/paste.js";
import { placingWords } from "../../../../i18n/web/placing.js";
import { allCells, type Cell } from "../../../../sea/cells.js";
import { type Fleet, sortedFleet } from "../../../../sea/fleet.js";
import type { Mark } from "../../../../sea/marks.js";
import { STYLES, type Style } from "../../../../sea/players/player.js";
import type { Profile } from "../../../../sea/players/profile.js";
import { blockedCells, haloOf, type Rules } from "../../../../sea/rules.js";
import { describe, t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { ErrorText, Progress } from "../../../kit/ui/notices.js";
import { usePageKeys } from "../../../kit/ui/use-page-keys.js";
import { UndoButtons } from "../../../kit/undo/buttons.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { SeaBoard } from "../board/board.js";
import { cellAtPoint } from "../board/pointer.js";
import { Favourites } from "../coach/favourites.js";
import { FleetJudge } from "../coach/fleet-judge.js";
import { rulesSummary } from "../rules/words.js";
import { player } from "../workers/engines.js";
import { Dock } from "./dock.js";
import { keptDraft } from "./kept-draft.js";
import { PasteFleetDialog } from "./paste.js";
import { usePlacing } from "./use-placing.js";
import "./placing.css";

interface PlacerProps {
  readonly rules: Rules;
  /** Where the unfinished fleet is kept over a reload. One key serves one game and seat. */
  readonly storageKey: string;
  /** Gets a whole, legal fleet. */
  readonly onDone: (fleet: Fleet) => void;
  /** What Admiral knows of the player, in a game against it. */
  readonly profile?: Profile;
  /** The opponent uses this device too, and must not find the fleet among the favourites. */
  readonly isShared?: boolean;
  /** Shown under the controls. */
  readonly children?: ComponentChildren;
}

export function FleetPlacer({ rules, storageKey, onDone, profile, isShared, children }: PlacerProps): VNode {
  const draft = keptDraft(rules, storageKey);
  const placing = usePlacing(rules, draft);
  const { picked, ghost, problem } = placing;
  const root = useRef<HTMLDivElement>(null);
  const hovered = useRef<Cell | null>(null);
  const complete = draft.value.length === rules.fleet.length;
  const fleet = complete ? sortedFleet(draft.value) : null;

  const onKey = (event: KeyboardEvent, cell?: Cell): boolean => {
    // By its place on the keyboard, so that it works in a Russian layout too.
    if (event.code === "KeyR") placing.rotate(cell);
    else if (event.key === "Delete" || event.key === "Backspace") placing.remove(cell);
    else if (event.key === "Escape") placing.letGo();
    else return false;
    return true;
  };
  // A mouse user presses R with the focus anywhere on the page.
  usePageKeys((event) => onKey(event, hovered.current ?? undefined));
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
          label={t(battleWords.yourFleet)}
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
          <Button icon="rotate" disabled={!placing.canRotate} onClick={() => placing.rotate()}>
            {t(placingWords.rotate)}
          </Button>
          <Button disabled={!picked} onClick={() => placing.remove()}>
            {t(placingWords.remove)}
          </Button>
          <UndoButtons {...draft} />
          <Button
            icon="trash"
            label={t(placingWords.clear)}
            aria-disabled={draft.value.length === 0}
            onClick={() => draft.value.length > 0 && placing.replaceAll([])}
          />
        </div>
        <Fill rules={rules} onFleet={placing.replaceAll} />
        {!isShared && <Favourites rules={rules} fleet={fleet} onPick={placing.replaceAll} />}
        {fleet && <FleetJudge rules={rules} fleet={fleet} profile={profile} />}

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

function Fill({ rules, onFleet }: { readonly rules: Rules; readonly onFleet: (fleet: Fleet) => void }): VNode {
  const [order, setOrder] = useState<{ readonly style: Style; readonly seed: number } | null>(null);
  const [pasting, setPasting] = useState(false);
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
        <Button onClick={() => setPasting(true)}>{t(pasteWords.pasteFleet)}</Button>
      </div>
      {pasting && <PasteFleetDialog rules={rules} onFleet={onFleet} onClose={() => setPasting(false)} />}
      <div class="fill-progress">{busy && <Progress label={t(placingWords.filling)} />}</div>
      <ErrorText error={error} />
    </fieldset>
  );
}
