import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../../core/limits.js";
import { puzzleEditorWords as words } from "../../../../../i18n/web/solitaire.js";
import { readFleet } from "../../../../../solitaire/notation/fleet.js";
import type { Puzzle } from "../../../../../solitaire/puzzle.js";
import { draftPuzzle } from "../../../../../solitaire/puzzle-file.js";
import { describe, t } from "../../../../kit/settings.js";
import { TextField } from "../../../../kit/ui/controls.js";
import { Stepper } from "../../../../kit/ui/stepper.js";
import { readTotals, resized, totalsText } from "./draft.js";

interface FieldsProps {
  readonly draft: Puzzle;
  readonly onChange: (draft: Puzzle) => void;
}

/** The size, the fleet and the totals. */
export function EditorFields({ draft, onChange }: FieldsProps): VNode {
  const { width, height } = draft;
  const totalsField = (axis: "rows" | "columns", label: string, most: number): VNode => (
    <ListField
      label={label}
      value={totalsText(draft[axis])}
      read={(text) => {
        const count = draft[axis].length;
        const totals = readTotals(text, count, most);
        if (!totals) return { error: t(words.badTotals, { count, most }) };
        onChange({ ...draft, [axis]: totals });
        return { value: totalsText(totals) };
      }}
    />
  );
  return (
    <>
      <BoardFields
        board={draft}
        onSize={(across, down) => onChange(resized(draft, across, down))}
        onFleet={(fleet) => onChange({ ...draft, fleet })}
      />
      {totalsField("rows", t(words.rowTotals), width)}
      {totalsField("columns", t(words.columnTotals), height)}
    </>
  );
}

interface BoardFieldsProps {
  readonly board: Pick<Puzzle, "width" | "height" | "fleet">;
  onSize(width: number, height: number): void;
  onFleet(fleet: number[]): void;
}

export function BoardFields({ board: { width, height, fleet }, onSize, onFleet }: BoardFieldsProps): VNode {
  const readShips = (text: string): Reading => {
    try {
      const next = draftPuzzle({ rows: [null], columns: [null], fleet: readFleet(text).fleet }).fleet;
      onFleet([...next]);
      return { value: next.join(" ") };
    } catch (error) {
      return { error: describe(error) };
    }
  };
  const side = (label: string, value: number, onChange: (side: number) => void): VNode => (
    <div class="field">
      <span>{label}</span>
      <Stepper label={label} value={value} min={1} max={LIMITS.puzzleSide} onChange={onChange} />
    </div>
  );
  return (
    <>
      <div class="row">
        {side(t(words.columns), width, (next) => onSize(next, height))}
        {side(t(words.rows), height, (next) => onSize(width, next))}
      </div>
      <ListField label={t(words.fleet)} value={fleet.join(" ")} read={readShips} />
    </>
  );
}

/** The usual spelling of what was typed, or what is wrong with it. */
interface Reading {
  readonly value?: string;
  readonly error?: string;
}

interface ListFieldProps {
  readonly label: string;
  readonly value: string;
  readonly read: (text: string) => Reading;
}

/** It keeps the text as it was typed, until the value is changed some other way. */
function ListField({ label, value, read }: ListFieldProps): VNode {
  const [typed, setTyped] = useState<(Reading & { readonly text: string }) | null>(null);
  const own = typed?.value === value ? typed : null;
  return (
    <TextField
      label={label}
      maxLength={200}
      value={own?.text ?? value}
      error={own?.error}
      onChange={(text) => setTyped({ text, value, ...read(text) })}
    />
  );
}
