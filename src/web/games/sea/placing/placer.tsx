import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed } from "../../../../core/random.js";
import { battleWords } from "../../../../i18n/web/battle.js";
import { placingWords } from "../../../../i18n/web/placing.js";
import { allCells, type Cell } from "../../../../sea/cells.js";
import { type Fleet, sortedFleet } from "../../../../sea/fleet.js";
import type { Mark } from "../../../../sea/marks.js";
import type { Style } from "../../../../sea/players/player.js";
import type { Profile } from "../../../../sea/players/profile.js";
import { blockedCells, haloOf, type Rules } from "../../../../sea/rules.js";
import { describe, t } from "../../../kit/settings.js";
import { BoardLayout, StatusBar } from "../../../kit/ui/board-layout.js";
import { Button } from "../../../kit/ui/controls.js";
import { ErrorText } from "../../../kit/ui/notices.js";
import { usePageKeys } from "../../../kit/ui/use-page-keys.js";
import { UndoButtons } from "../../../kit/undo/buttons.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { drawnSize, SeaBoard } from "../board/board.js";
import { cellAtPoint } from "../board/pointer.js";
import { player } from "../workers/engines.js";
import { Dock } from "./dock.js";
import { keptDraft } from "./kept-draft.js";
import { More } from "./more.js";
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
  /** Whose fleet it is, if the opponent uses this device too, and so must not find it among the favourites. */
  readonly holder?: string;
  /** Shown in view, under the buttons. */
  readonly notice?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A fleet that is asked of the engine. */
interface Order {
  readonly style: Style;
  readonly seed: number;
  readonly isFirst?: boolean;
}

export function FleetPlacer({ rules, storageKey, onDone, profile, holder, notice, children }: PlacerProps): VNode {
  const draft = keptDraft(rules, storageKey);
  const placing = usePlacing(rules, draft);
  const { picked, ghost, problem } = placing;
  const root = useRef<HTMLDivElement>(null);
  const hovered = useRef<Cell | null>(null);
  const complete = draft.value.length === rules.fleet.length;
  const fleet = complete ? sortedFleet(draft.value) : null;

  // A board that was never touched opens with a fleet on it.
  const isUntouched = draft.value.length === 0 && !draft.canUndo && !draft.canRedo;
  const [order, setOrder] = useState<Order | null>(() =>
    isUntouched ? { style: "uniform", seed: freshSeed(), isFirst: true } : null,
  );
  const fill = (style: Style): void => setOrder({ style, seed: freshSeed() });
  const filled = useAnswer(player, "place", order && [rules, order.style, [order.seed]]);
  useEffect(() => {
    if (filled.value && (isUntouched || !order!.isFirst)) placing.replaceAll(filled.value);
  }, [filled.value]);
  const isOpening = isUntouched && order !== null && !filled.error;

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
  const help = isOpening
    ? placingWords.filling
    : picked
      ? placingWords.helpPicked
      : complete
        ? placingWords.helpComplete
        : placingWords.help;

  return (
    <div ref={root} class="placer">
      <BoardLayout
        size={drawnSize(rules)}
        status={
          <StatusBar class="placer-help" tone={problem ? "wrong" : undefined}>
            {holder && <span class="holder">{t(battleWords.holder, { name: holder })}</span>}
            {problem ? describe(problem) : t(help)}
          </StatusBar>
        }
        board={
          <SeaBoard
            label={t(battleWords.yourFleet)}
            board={rules}
            marks={marksAround(rules, complete && !picked ? [] : draft.value.filter((ship) => ship !== picked))}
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
        }
        actions={
          <>
            <div class={complete || isOpening ? "placer-top complete" : "placer-top"}>
              <Dock rules={rules} placed={draft.value} placing={placing} cellUnder={cellUnder} />
              <div class="placer-go">
                <Button icon="shuffle" onClick={() => fill("uniform")}>
                  {t(placingWords.shuffle)}
                </Button>
                {fleet && (
                  <Button kind="primary" icon="check" onClick={() => onDone(fleet)}>
                    {t(placingWords.ready)}
                  </Button>
                )}
              </div>
            </div>
            <div class={picked || !(complete || isOpening) ? "row placer-tools" : "row placer-tools idle"}>
              <Button icon="rotate" disabled={!placing.canRotate} onClick={() => placing.rotate()}>
                {t(placingWords.rotate)}
              </Button>
              <Button disabled={!picked} onClick={() => placing.remove()}>
                {t(placingWords.remove)}
              </Button>
              <UndoButtons {...draft} />
            </div>
          </>
        }
        answer={
          <>
            <ErrorText error={filled.error} />
            {notice}
          </>
        }
      >
        <More
          rules={rules}
          fleet={fleet}
          profile={profile}
          isShared={holder !== undefined}
          onFill={fill}
          onFleet={placing.replaceAll}
        />
        {children}
      </BoardLayout>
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
