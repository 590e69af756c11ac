import type { ComponentChildren, VNode } from "preact";
import { KletkaError } from "../../../../../core/errors.js";
import { adviserWords } from "../../../../../i18n/web/adviser.js";
import { type Answer, answerInTotals, possibleOutcomes } from "../../../../../sea/answer.js";
import { type Cell, cellName } from "../../../../../sea/cells.js";
import { shotCells, withTurn } from "../../../../../sea/position.js";
import { blockedCells, fullSalvo, salvoVaries, tellsSunk } from "../../../../../sea/rules.js";
import { describe, t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { announce, toast } from "../../../../kit/ui/notices.js";
import { Stepper } from "../../../../kit/ui/stepper.js";
import { turnText } from "../../battle/words.js";
import type { SeaBoardProps } from "../../board/board.js";
import { named } from "../../named.js";
import { AnswerForm } from "./answer-form.js";
import { turnAt } from "./edits.js";
import type { Aiming } from "./use-aiming.js";
import type { Notes } from "./use-notes.js";

/** One way of using the board: what the board does and shows, and the controls under it. */
export interface Tool {
  readonly board: Partial<SeaBoardProps>;
  readonly actions?: VNode;
  /** Controls that may be too tall to stand among the actions. */
  readonly form?: VNode;
  readonly help: ComponentChildren;
}

/** Tap a cell, then its answer. With no cell tapped, the answer goes to the `suggested` shot. */
export function answering(
  notes: Notes,
  { shots, picked, pick, setShots }: Aiming,
  suggested: readonly Cell[] | undefined,
  onEdit: (index: number) => void,
): Tool {
  const { position } = notes;
  const { rules } = position;
  const aim = picked.length > 0 ? picked : (suggested ?? []);
  const isFree = (cell: Cell): boolean => !shotCells(position).has(cell) && !blockedCells(rules).has(cell);
  const isAimed = shots > 0 && aim.length === shots;

  const record = (cells: readonly Cell[], answer: Answer): void => {
    const turn = { cells, ...answer };
    notes.change(withTurn(position, turn));
    pick([]);
    announce(turnText(rules, turn));
  };
  const onCell = (cell: Cell): void => {
    if (turnAt(position, cell) >= 0) onEdit(turnAt(position, cell));
    else if (blockedCells(rules).has(cell))
      toast(describe(new KletkaError("cell-blocked", { cell: cellName(rules, cell) })));
    else if (!isFree(cell)) toast(t(adviserWords.isPainted, { cell: named(rules, cell) }));
    // A single pick stays when tapped again, or a double tap would send the answer to the suggested cell.
    else if (shots > 1 && aim.includes(cell)) pick(aim.filter((other) => other !== cell));
    else if (shots > 1 && picked.length === shots) toast(t(adviserWords.salvoFull));
    else pick(shots > 1 ? [...picked, cell] : [cell]);
  };
  const onKey = ({ key }: KeyboardEvent, cell: Cell): boolean => {
    const outcome = possibleOutcomes(rules)[Number(key) - 1];
    if (outcome && shots === 1 && isFree(cell)) record([cell], answerInTotals([{ outcome }]));
    return outcome !== undefined;
  };

  const prompt = isAimed
    ? t(adviserWords.answerFor, { cells: named(rules, aim) })
    : t(shots > 1 ? adviserWords.pickCells : adviserWords.pickCell, { shots, picked: aim.length });
  const controls = (
    <>
      {salvoVaries(rules) && (
        <div class="row">
          <span aria-hidden="true">{t(adviserWords.yourShots)}</span>
          <Stepper label={t(adviserWords.yourShots)} value={shots} min={1} max={fullSalvo(rules)} onChange={setShots} />
        </div>
      )}
      <div class="adviser-prompt">
        <p aria-live={picked.length > 0 ? "polite" : "off"}>{prompt}</p>
        {picked.length > 0 && (
          <Button kind="quiet" icon="close" label={t(adviserWords.clearPicks)} onClick={() => pick([])} />
        )}
      </div>
      <AnswerForm
        rules={rules}
        shots={shots}
        cells={aim}
        undone={notes.undone}
        waiting={!isAimed}
        onAnswer={(answer) => (isAimed ? record(aim, answer) : toast(prompt))}
      />
    </>
  );
  const board = { onCell, onKey, selected: picked };
  if (rules.salvo !== 1)
    return { board, form: controls, help: t(shots > 1 ? adviserWords.swap : adviserWords.elsewhere) };
  const keys = <span class="keys-help">{t(adviserWords.keys, { sunk: String(tellsSunk(rules)) })}</span>;
  return {
    board,
    actions: controls,
    help: (
      <>
        {t(adviserWords.elsewhere)} {keys}
      </>
    ),
  };
}
