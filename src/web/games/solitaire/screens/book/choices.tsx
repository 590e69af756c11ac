import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { KletkaError } from "../../../../../core/errors.js";
import { gradeNames } from "../../../../../i18n/solitaire-grades.js";
import { puzzleEditorWords } from "../../../../../i18n/web/solitaire.js";
import { bookWords as words } from "../../../../../i18n/web/solitaire-book.js";
import { PUZZLE_SIZES } from "../../../../../solitaire/fleets.js";
import { puzzleCode } from "../../../../../solitaire/notation/code.js";
import { readPuzzles, type WrittenPuzzles } from "../../../../../solitaire/notation/read.js";
import { GRADES } from "../../../../../solitaire/puzzle.js";
import { t } from "../../../../kit/settings.js";
import { Button, Checkbox, Segmented, Select, TextField } from "../../../../kit/ui/controls.js";
import { Dialog } from "../../../../kit/ui/dialog.js";
import { PasteBox } from "../../../../kit/ui/paste-box.js";
import { Stepper } from "../../../../kit/ui/stepper.js";
import { MOST_PUZZLES, PER_PAGE, type Plan, TITLE_LENGTH } from "./plan.js";

interface ChoicesProps {
  readonly plan: Plan;
  onChange(to: Partial<Plan>): void;
}

export function Choices({ plan, onChange }: ChoicesProps): VNode {
  return (
    <div class="book-choices">
      <TextField
        label={t(words.title)}
        value={plan.title}
        maxLength={TITLE_LENGTH}
        placeholder={t(words.untitled)}
        onChange={(title) => onChange({ title })}
      />
      {plan.own.length === 0 && (
        <>
          <div class="field">
            <span>{t(words.count)}</span>
            <Stepper
              label={t(words.count)}
              value={plan.count}
              min={1}
              max={MOST_PUZZLES}
              onChange={(count) => onChange({ count })}
            />
          </div>
          <Run
            labels={[t(words.firstGrade), t(words.lastGrade)]}
            all={GRADES}
            chosen={plan.grades}
            nameOf={(grade) => t(gradeNames[grade])}
            onChange={(grades) => onChange({ grades })}
          />
          <Run
            labels={[t(words.firstSize), t(words.lastSize)]}
            all={PUZZLE_SIZES}
            chosen={plan.sizes}
            nameOf={(size) => `${size}×${size}`}
            onChange={(sizes) => onChange({ sizes })}
          />
        </>
      )}
      <Segmented
        label={t(words.perPage)}
        value={plan.perPage}
        options={PER_PAGE.map((value) => ({ value, label: String(value) }))}
        onChange={(perPage) => onChange({ perPage })}
      />
      <Checkbox label={t(words.reasons)} value={plan.reasons} onChange={(reasons) => onChange({ reasons })} />
    </div>
  );
}

interface RunProps<T> {
  readonly labels: readonly [string, string];
  readonly all: readonly T[];
  readonly chosen: readonly T[];
  nameOf(value: T): string;
  onChange(run: readonly T[]): void;
}

/** A run of values, chosen by its two ends. One end pushes the other before it. */
function Run<T>({ labels, all, chosen, nameOf, onChange }: RunProps<T>): VNode {
  const [first, last] = [all.indexOf(chosen[0]!), all.indexOf(chosen.at(-1)!)];
  const options = all.map((value, index) => ({ value: index, label: nameOf(value) }));
  return (
    <div class="book-run">
      <Select
        label={labels[0]}
        value={first}
        options={options}
        onChange={(from) => onChange(all.slice(from, Math.max(from, last) + 1))}
      />
      <Select
        label={labels[1]}
        value={last}
        options={options}
        onChange={(to) => onChange(all.slice(Math.min(first, to), to + 1))}
      />
    </div>
  );
}

/** Each paste adds its puzzles to the book. */
export function OwnPuzzles({ plan, onChange }: ChoicesProps): VNode {
  const [pasting, setPasting] = useState(false);
  const read = (text: string): WrittenPuzzles & { own: string[] } => {
    const written = readPuzzles(text);
    const own = [...new Set([...plan.own, ...written.puzzles.map(puzzleCode)])];
    if (own.length > MOST_PUZZLES) throw new KletkaError("too-large", { kind: "array", limit: MOST_PUZZLES });
    return { ...written, own };
  };
  const add = (text: string): void => {
    onChange({ own: read(text).own });
    setPasting(false);
  };
  return (
    <>
      <Button icon="upload" onClick={() => setPasting(true)}>
        {t(plan.own.length > 0 ? words.addOwn : words.own)}
      </Button>
      {pasting && (
        <Dialog title={t(words.own)} onClose={() => setPasting(false)}>
          <PasteBox label={t(words.pasteLabel)} action={t(puzzleEditorWords.read)} preview={read} onText={add} />
        </Dialog>
      )}
    </>
  );
}
