import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type BoardSize, type Cell, columnOf, rowOf } from "../../../../sea/cells.js";
import type { Mark } from "../../../../sea/marks.js";

/** More new marks than this are a new position rather than a shot. */
const MOST_AT_ONCE = 16;

interface SplashesProps {
  readonly board: BoardSize;
  readonly marks?: readonly Mark[];
}

/** A ripple or a burst over each cell that has just been marked. It shows nothing that the marks do not. */
export function Splashes({ board, marks = [] }: SplashesProps): VNode {
  const seen = useRef({ marks, fresh: [] as Cell[] });
  const changed = [...marks.keys()].filter((cell) => marks[cell] !== seen.current.marks[cell]);
  if (changed.length > 0) {
    const fresh = changed.filter((cell) => !["unknown", "empty", "blocked"].includes(marks[cell]!));
    seen.current = { marks, fresh: fresh.length > MOST_AT_ONCE ? [] : fresh };
  }
  return (
    <div class="sea-splashes no-print" aria-hidden="true">
      {seen.current.fresh.map((cell) => (
        <i
          key={`${cell} ${marks[cell]}`}
          class={`splash-${marks[cell]}`}
          style={{ gridArea: `${rowOf(board, cell) + 1} / ${columnOf(board, cell) + 1}` }}
        />
      ))}
    </div>
  );
}
