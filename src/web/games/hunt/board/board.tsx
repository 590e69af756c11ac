import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Move } from "../../../../hunt/position.js";
import { huntBoardWords } from "../../../../i18n/web/hunt-board.js";
import type { HuntDrawing } from "../../../../pictures/hunt/drawing.js";
import { layoutOf, pointAfterKey } from "../../../../pictures/hunt/layout.js";
import { t } from "../../../kit/settings.js";
import { announce, toast } from "../../../kit/ui/notices.js";
import { describePieces, describePoint, spelt } from "./drawing.js";
import { HuntPicture } from "./picture.js";
import { useDragging } from "./pointer.js";

interface HuntBoardProps extends HuntDrawing {
  /** The moves that may be made now. With `any`, as in an editor, every piece may go to every free point. */
  readonly moves?: readonly Move[] | "any";
  readonly onMove?: (move: Move) => void;
  /** A move was tried that is not among `moves`. */
  readonly onRefused?: (move: Move) => void;
  /** Buttons that lie over the foot of the board. */
  readonly children?: ComponentChildren;
}

/** The picture under one button for each point, which has its name in `data-point`. */
export function HuntBoard({ moves: given = [], onMove, onRefused, children, ...drawing }: HuntBoardProps): VNode {
  const { board, pieces } = drawing;
  const layout = layoutOf(board, drawing.flipped);
  const { width, height, spots, square } = layout;
  const taken = pieces.black === null ? pieces.white : [...pieces.white, pieces.black];
  const free = [...spots.keys()].filter((point) => !taken.includes(point));
  const movesFrom = (point: string | null): readonly Move[] =>
    given === "any" ? free.map((to) => ({ from: point, to })) : given.filter(({ from }) => from === point);
  const movable = given === "any" ? taken : [...new Set(given.flatMap(({ from }) => from ?? []))];
  const drops = given === "any" ? [] : movesFrom(null);

  const helpId = useId();
  const [focused, setFocused] = useState<string | null>(null);
  const cursor =
    focused !== null && spots.has(focused) ? focused : (movable[0] ?? drops[0]?.to ?? taken.at(-1) ?? free[0]);
  // A choice of piece lasts only while the pieces stand as they did.
  const [choice, setChoice] = useState<{ point: string; among: string } | null>(null);
  const chosen = choice?.among === taken.join() && movable.includes(choice.point) ? choice.point : null;
  const selected = chosen ?? (movable.length === 1 ? movable[0]! : null);
  const offered = selected === null ? drops : movesFrom(selected);

  const choose = (point: string): void => {
    setChoice({ point, among: taken.join() });
    if (given === "any") return;
    const targets = movesFrom(point).map(({ to }) => to);
    announce(t(huntBoardWords.chosen, { point: spelt(board, point), targets: spelt(board, targets.join(", ")) }));
  };
  const attempt = (move: Move): void => {
    setChoice(null);
    const found = movesFrom(move.from).find(({ to }) => to === move.to);
    (found ? onMove : onRefused)?.(found ?? move);
  };
  const tap = (point: string): void => {
    if (movable.length + drops.length === 0) return;
    if (drops.length > 0) attempt({ from: null, to: point });
    else if (point === chosen) setChoice(null);
    else if (movable.includes(point)) choose(point);
    else if (selected !== null) attempt({ from: selected, to: point });
    else if (taken.includes(point)) toast(t(huntBoardWords.cannotMove));
    else {
      const arriving = given === "any" ? [] : given.filter(({ to }) => to === point);
      if (arriving.length === 1) attempt(arriving[0]!);
      else toast(t(huntBoardWords.choosePiece));
    }
  };
  const { carried, listeners } = useDragging(layout, {
    canLift: (point) => movable.includes(point),
    onLift: choose,
    onDrop: (from, to) => to !== null && to !== from && attempt({ from, to }),
  });
  const keyDown = (event: KeyboardEvent, point: string): void => {
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    const next = pointAfterKey(layout, point, event.key);
    const buttons = (event.currentTarget as HTMLElement).parentElement!.querySelectorAll("button");
    if (next !== null) buttons[[...spots.keys()].indexOf(next)]!.focus();
    else if (event.key === "Escape" && chosen !== null) setChoice(null);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const targets = offered.map(({ to }) => to);
  return (
    <div
      class="hunt-board"
      style={{ "--shape": width / height, "--reach": `${(100 * (square ?? 0.9 * layout.step)) / width}%` }}
    >
      <HuntPicture {...drawing} handling={{ selected, targets: given === "any" ? [] : targets, carried }} />
      <div
        class="hunt-points"
        role="toolbar"
        aria-label={`${t(huntBoardWords.board)}. ${describePieces(drawing)}`}
        aria-describedby={helpId}
        // A click leaves the focus where it was, so that the arrow keys keep their meaning for the screen.
        onMouseDown={(event) => event.preventDefault()}
        {...listeners}
      >
        {[...spots].map(([point, [x, y]]) => (
          <button
            key={point}
            type="button"
            class={movable.includes(point) ? "movable" : targets.includes(point) ? "reachable" : undefined}
            style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
            data-point={point}
            tabIndex={point === cursor ? 0 : -1}
            aria-label={describePoint(drawing, point, offered)}
            aria-pressed={movable.includes(point) ? point === selected : undefined}
            onClick={() => tap(point)}
            onKeyDown={(event) => keyDown(event, point)}
            onFocus={() => setFocused(point)}
          />
        ))}
      </div>
      {children}
      <p id={helpId} hidden>
        {t(huntBoardWords.keys)}
      </p>
    </div>
  );
}
