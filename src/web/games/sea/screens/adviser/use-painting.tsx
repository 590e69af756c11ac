import { useSignal } from "@preact/signals";
import { markNames } from "../../../../../i18n/sea.js";
import { adviserWords } from "../../../../../i18n/web/adviser.js";
import { possibleOutcomes } from "../../../../../sea/answer.js";
import type { Cell } from "../../../../../sea/cells.js";
import type { Position } from "../../../../../sea/position.js";
import { t } from "../../../../kit/settings.js";
import { Segmented } from "../../../../kit/ui/controls.js";
import { announce, toast } from "../../../../kit/ui/notices.js";
import type { Drag } from "../../board/pointer.js";
import { named } from "../../named.js";
import type { Tool } from "./answering.js";
import { type Brush, canPaint, painted } from "./edits.js";
import type { Notes } from "./use-notes.js";

/** Taps and strokes paint marks in any order. `preview` is the position with the stroke that is still being drawn. */
export function usePainting(notes: Notes): Tool & { readonly preview: Position | null } {
  const { position } = notes;
  const brushes: Brush[] = [...possibleOutcomes(position.rules), "unknown"];
  const brush = useSignal<Brush>("miss");
  const stroke = useSignal<readonly Cell[]>([]);

  const paint = (cells: readonly Cell[], mark: Brush): void => {
    const taken = cells.filter((cell) => canPaint(position, cell));
    if (taken.length > 0) {
      notes.change(painted(position, taken, mark));
      announce(`${named(position.rules, taken)} — ${t(markNames[mark])}`);
    } else toast(t(adviserWords.cannotPaint));
  };
  const onCell = (cell: Cell): void => paint([cell], position.grid?.[cell] === brush.value ? "unknown" : brush.value);
  const onDrag = ({ phase, cell }: Drag): void => {
    const cells = stroke.value;
    const isDrawing = phase === "start" || phase === "move";
    stroke.value = isDrawing ? [...new Set([...cells, cell])] : [];
    // A stroke that runs off the edge is meant to reach it, so it counts too.
    if (!isDrawing && phase !== "cancel") paint(cells, brush.value);
  };
  const onKey = ({ key }: KeyboardEvent, cell: Cell): boolean => {
    const mark = key === "Delete" || key === "Backspace" ? "unknown" : brushes[Number(key) - 1];
    if (mark) paint([cell], mark);
    return mark !== undefined;
  };

  return {
    board: { onCell, onDrag, onKey },
    preview: stroke.value.length > 0 ? painted(position, stroke.value, brush.value) : null,
    actions: (
      <Segmented
        label={t(adviserWords.brush)}
        hideLabel
        value={brush.value}
        options={brushes.map((value) => ({ value, label: t(adviserWords[value]) }))}
        onChange={(value) => (brush.value = value)}
      />
    ),
    help: t(adviserWords.paintHelp, { sunk: String(brushes.includes("sunk")) }),
  };
}
