import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { KletkaError } from "../../../../../core/errors.js";
import { LIMITS } from "../../../../../core/limits.js";
import { compareNames } from "../../../../../hunt/board.js";
import { type BoardDraft, readDraft } from "../../../../../hunt/draft.js";
import { canJump, JUMPS, SIDES } from "../../../../../hunt/rules.js";
import { huntSides } from "../../../../../i18n/hunt.js";
import { drawLimits, drawWords } from "../../../../../i18n/web/draw.js";
import { describe, t } from "../../../../kit/settings.js";
import { Button, Checkbox, Segmented, Select, TextField } from "../../../../kit/ui/controls.js";
import { Stepper } from "../../../../kit/ui/stepper.js";
import { PAPER_SIDES } from "../../stored.js";
import { namedAsSquares, numberedInRows, withNames } from "./edits.js";
import { leastSide, paperAround } from "./paper.js";
import type { OpenBoard } from "./use-board.js";

interface OptionProps {
  readonly board: OpenBoard;
}

const LIMIT_RANGES = {
  repetition: { min: 2, usual: 3 },
  stallLimit: { min: 1, usual: 10 },
  moveLimit: { min: 1, usual: 40 },
};
const LONGEST_LIMIT = 999;
const MOST_PIECES = 99;

/** All the rules that are not drawn. */
export function MoveOptions({ board }: OptionProps): VNode {
  const { draft } = board;
  const set = (changes: Partial<BoardDraft>): void => board.edit((now) => ({ ...now, ...changes }));
  const pieceCount = (key: "hand" | "fewest", min: number): VNode => (
    <div class="row draw-limit">
      <span>{t(drawWords[key])}</span>
      <Stepper
        label={t(drawWords[key])}
        value={draft[key] ?? min}
        min={min}
        max={MOST_PIECES}
        onChange={(n) => set({ [key]: n })}
      />
    </div>
  );
  return (
    <>
      <Segmented
        label={t(drawWords.directions)}
        value={draft.retreat}
        options={[
          { value: false, label: t(drawWords.forwards) },
          { value: true, label: t(drawWords.anyWay) },
        ]}
        onChange={(retreat) => set({ retreat })}
      />
      <Segmented
        label={t(drawWords.first)}
        value={draft.first}
        options={SIDES.map((side) => ({ value: side, label: t(huntSides[side]) }))}
        onChange={(first) => set({ first })}
      />
      <Segmented
        label={t(drawWords.jumps)}
        value={draft.jumps ?? "none"}
        options={JUMPS.map((jumps) => ({ value: jumps, label: t(drawWords[jumps]) }))}
        onChange={(jumps) => set(jumps === "none" ? { jumps, mustJump: false, fewest: 1 } : { jumps })}
      />
      {canJump(draft) && (
        <Checkbox
          label={t(drawWords.mustJump)}
          value={draft.mustJump ?? false}
          onChange={(mustJump) => set({ mustJump })}
        />
      )}
      {(canJump(draft) || draft.fewest) && pieceCount("fewest", 1)}
      {pieceCount("hand", 0)}
      <Checkbox
        label={t(drawWords.dropped)}
        value={draft.dropped ?? false}
        onChange={(dropped) => set({ dropped, black: null })}
      />
      <details>
        <summary>{t(drawWords.limits)}</summary>
        {(["repetition", "stallLimit", "moveLimit"] as const).map((key) => {
          const [label, { min, usual }, count] = [t(drawLimits[key]), LIMIT_RANGES[key], draft[key]];
          return (
            <div key={key} class="row draw-limit">
              <Checkbox label={label} value={count !== null} onChange={(on) => set({ [key]: on ? usual : null })} />
              {count !== null && (
                <Stepper
                  label={label}
                  value={count}
                  min={min}
                  max={LONGEST_LIMIT}
                  onChange={(n) => set({ [key]: n })}
                />
              )}
            </div>
          );
        })}
      </details>
    </>
  );
}

export function PaperSize({ board }: OptionProps): VNode {
  const { draft, paper } = board;
  return (
    <div class="row draw-size">
      <span>{t(drawWords.paperSize)}</span>
      <Stepper
        label={t(drawWords.paperSize)}
        value={paper.side}
        min={leastSide(draft, paper.unit)}
        max={PAPER_SIDES.most}
        onChange={(side) => board.change((now) => ({ paper: paperAround(now.draft, side, now.paper.unit) }))}
      />
    </div>
  );
}

export function PointNames({ board }: OptionProps): VNode | null {
  const { draft } = board;
  const names = Object.keys(draft.points).sort(compareNames);
  const [picked, setPicked] = useState("");
  const [{ text, refusal }, setTyped] = useState<{ text: string; refusal?: string }>({ text: "" });
  if (names.length === 0) return null;
  const point = names.includes(picked) ? picked : names[0]!;

  const rename = (event: Event): void => {
    event.preventDefault();
    const name = text.trim();
    try {
      if (name !== point && names.includes(name)) throw new KletkaError("duplicate-name", { name });
      const renamed = readDraft(withNames(draft, new Map([[point, name]])));
      board.edit(() => renamed);
      setPicked(name);
      setTyped({ text: "" });
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
      // The place would be a field of a file that the reader has never seen.
      setTyped({ text, refusal: describe(KletkaError.from({ ...error.toJSON(), place: {} })) });
    }
  };
  return (
    <details>
      <summary>{t(drawWords.names)}</summary>
      <form class="stack" onSubmit={rename}>
        <div class="row">
          <Button onClick={() => board.edit(numberedInRows)}>{t(drawWords.byNumbers)}</Button>
          <Button disabled={!namedAsSquares(draft)} onClick={() => board.edit((now) => namedAsSquares(now) ?? now)}>
            {t(drawWords.bySquares)}
          </Button>
        </div>
        <div class="row draw-rename">
          <Select
            label={t(drawWords.whichPoint)}
            value={point}
            options={names.map((name) => ({ value: name, label: name }))}
            onChange={setPicked}
          />
          <TextField
            label={t(drawWords.newName)}
            value={text}
            maxLength={LIMITS.huntNameLength}
            error={refusal}
            onChange={(next) => setTyped({ text: next })}
          />
        </div>
        <div class="row">
          <Button type="submit" disabled={text.trim() === ""}>
            {t(drawWords.rename)}
          </Button>
        </div>
      </form>
    </details>
  );
}
