import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { namedPositions } from "../../../../../hunt/named.js";
import { formatPosition, parsePosition } from "../../../../../hunt/notation/position.js";
import { type Move, type Position, positionAfter, startPosition } from "../../../../../hunt/position.js";
import { type Rules, SIDES } from "../../../../../hunt/rules.js";
import { hunt, huntSides } from "../../../../../i18n/hunt.js";
import { explorerWords } from "../../../../../i18n/web/explorer.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { describe } from "../../../../kit/settings.js";
import { Button, Segmented, TextField } from "../../../../kit/ui/controls.js";
import { toast, useAnnouncement } from "../../../../kit/ui/notices.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { HuntBoard } from "../../board/board.js";
import { describePieces, spelt, wordsOn } from "../../board/drawing.js";
import { engine } from "../../engine.js";
import { respelt } from "../../position-board.js";
import { HuntTable } from "../../table.js";
import { meaningText, nameText } from "../../words.js";
import { PieceCounts } from "./piece-counts.js";

interface EditorProps {
  readonly rules: Rules;
  readonly position: Position;
  readonly flipped: boolean;
  /** Whether the position's value may be shown. */
  readonly valued: boolean;
  readonly onChange: (position: Position) => void;
  readonly onDone: () => void;
  readonly onCancel: () => void;
}

/** Sets up any position. Moving pieces never changes whose turn it is. */
export function Editor({ rules, position, flipped, valued, onChange, onDone, onCancel }: EditorProps): VNode {
  const t = wordsOn(rules);
  const { toMove } = position;
  const [typed, setTyped] = useState<{ text: string; error?: unknown } | null>(null);
  const appraisal = useAnswer(engine, "appraise", valued ? [rules, position] : null).value;
  const meaning = appraisal && meaningText(rules, position, appraisal.value);
  useAnnouncement(describePieces({ board: rules, pieces: position }));
  useAnnouncement(meaning);

  const set = (next: Position): void => {
    setTyped(null);
    onChange(next);
  };
  const put = (move: Move): void => {
    const mover = move.from === position.black ? "black" : "white";
    set({ ...positionAfter({ ...position, toMove: mover }, move), toMove });
  };
  const type = (text: string): void => {
    try {
      onChange(parsePosition(rules, text, toMove));
      setTyped({ text });
    } catch (error) {
      setTyped({ text, error });
    }
  };

  const refusal = typed?.error ? describe(respelt(rules, typed.error)) : undefined;
  const done = (): void => (refusal ? toast(refusal) : onDone());

  return (
    <HuntTable
      rules={rules}
      side={toMove}
      status={
        <>
          <strong>{t(explorerWords.dragPieces)}</strong>
          <p>{meaning ?? t(hunt.toMove, { side: toMove })}</p>
        </>
      }
      board={<HuntBoard board={rules} pieces={position} flipped={flipped} moves="any" onMove={put} />}
      actions={
        <>
          <Button kind="primary" icon="check" aria-disabled={refusal !== undefined} onClick={done}>
            {t(explorerWords.done)}
          </Button>
          <Button onClick={onCancel}>{t(shell.cancel)}</Button>
        </>
      }
    >
      <Segmented
        label={t(explorerWords.sideToMove)}
        value={toMove}
        options={SIDES.map((side) => ({ value: side, label: t(huntSides[side]) }))}
        onChange={(side) => set({ ...position, toMove: side })}
      />
      <PieceCounts rules={rules} position={position} onChange={set} />
      <TextField
        label={t(explorerWords.position)}
        value={typed?.text ?? spelt(rules, formatPosition(position))}
        error={refusal}
        onChange={type}
      />
      <fieldset class="field">
        <legend>{t(explorerWords.known)}</legend>
        <div class="row">
          <Button onClick={() => set(startPosition(rules))}>{t(explorerWords.startPosition)}</Button>
          {namedPositions(rules, toMove).map((named) => (
            <Button key={named.name} onClick={() => set(named.position)}>
              {nameText(rules, named.position)}
            </Button>
          ))}
        </div>
      </fieldset>
    </HuntTable>
  );
}
