import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { adviserWords } from "../../../../../i18n/web/adviser.js";
import type { Answer } from "../../../../../sea/answer.js";
import { parseCells } from "../../../../../sea/notation/shots.js";
import type { Position } from "../../../../../sea/position.js";
import { salvoVaries } from "../../../../../sea/rules.js";
import { letters, t } from "../../../../kit/settings.js";
import { Button, TextField } from "../../../../kit/ui/controls.js";
import { Dialog } from "../../../../kit/ui/dialog.js";
import { announce, ErrorText } from "../../../../kit/ui/notices.js";
import { named } from "../../named.js";
import { AnswerForm } from "./answer-form.js";
import { withEditedTurn } from "./edits.js";
import type { Notes } from "./use-notes.js";

export interface NotesDialogProps {
  readonly notes: Notes;
  readonly onClose: () => void;
}

interface NameFieldProps {
  readonly value: string;
  readonly onChange: (name: string) => void;
  /** Called at Enter. */
  readonly onDone: () => void;
}

export function NameField({ value, onChange, onDone }: NameFieldProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onDone();
  };
  const words = { label: t(adviserWords.name), placeholder: t(adviserWords.nameExample) };
  return (
    <form onSubmit={submit}>
      <TextField {...words} maxLength={40} value={value} onChange={onChange} />
    </form>
  );
}

export function RenameDialog({ notes, onClose }: NotesDialogProps): VNode {
  const [name, setName] = useState(notes.details.title ?? "");
  const done = (): void => {
    notes.rename(name);
    onClose();
  };
  return (
    <Dialog title={t(adviserWords.rename)} onClose={onClose}>
      <NameField value={name} onChange={setName} onDone={done} />
      <Button kind="primary" onClick={done}>
        {t(adviserWords.save)}
      </Button>
    </Dialog>
  );
}

/** Changes an earlier turn's answer or cells, or takes the turn out. */
export function TurnDialog({ notes, index, onClose }: NotesDialogProps & { readonly index: number }): VNode {
  const { position } = notes;
  const { rules } = position;
  const turn = position.turns[index]!;
  const [text, setText] = useState(named(rules, turn.cells));
  const [error, setError] = useState<unknown>(null);
  const readCells = (): number[] => parseCells(rules, text, letters.value);
  const attempt = (edit: () => Position): void => {
    try {
      notes.change(edit());
      onClose();
      announce(t(adviserWords.changed));
    } catch (thrown) {
      setError(thrown);
    }
  };
  const answer = (given: Answer): void =>
    attempt(() => withEditedTurn(position, index, { cells: readCells(), ...given }));
  const moved = (): Position => withEditedTurn(position, index, { ...turn, cells: readCells() });
  const save = (event: Event): void => {
    event.preventDefault();
    attempt(moved);
  };
  const typedCells = (): readonly number[] => {
    try {
      return readCells();
    } catch {
      return turn.cells;
    }
  };
  const shots = salvoVaries(rules) ? Math.max(text.match(/\d+/g)?.length ?? 0, 1) : turn.cells.length;
  return (
    <Dialog title={t(adviserWords.editTurn, { turn: index + 1 })} onClose={onClose}>
      <form class="adviser-retype" onSubmit={save}>
        <TextField label={t(adviserWords.cells, { shots })} value={text} onChange={setText} />
        <Button type="submit">{t(adviserWords.save)}</Button>
      </form>
      <AnswerForm rules={rules} shots={shots} cells={typedCells()} initial={turn} onAnswer={answer} />
      <ErrorText error={error} />
      <Button kind="quiet" icon="trash" onClick={() => attempt(() => withEditedTurn(position, index))}>
        {t(adviserWords.removeTurn)}
      </Button>
    </Dialog>
  );
}
