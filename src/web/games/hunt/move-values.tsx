import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { formatMove } from "../../../hunt/notation/move.js";
import { type Move, type Position, positionAfter } from "../../../hunt/position.js";
import { type Verdict, verdictOf } from "../../../hunt/review.js";
import type { Rules } from "../../../hunt/rules.js";
import type { MoveValue } from "../../../hunt/solver/solution.js";
import type { Value } from "../../../hunt/solver/verdict.js";
import { huntVerdicts } from "../../../i18n/hunt.js";
import { huntWords } from "../../../i18n/web/hunt.js";
import type { MoveLabel } from "../../../pictures/hunt/drawing.js";
import { t } from "../../kit/settings.js";
import { spelt } from "./board/drawing.js";
import { nameText, valueText } from "./words.js";
import "./hunt.css";

export const VERDICT_MARKS: Readonly<Record<Verdict, string>> = { best: "", inexact: "?!", blunder: "??" };

/** White's moves to the trap, which for Black's win never comes. */
const distanceMark = ({ plies }: Value): string =>
  plies === null ? "∞" : plies === 0 ? "×" : String(Math.ceil(plies / 2));

/** Each move's result and distance, for the board. A ring marks the best, unless all are equal. */
export function labelsOf(moves: readonly MoveValue[], rules?: Rules): MoveLabel[] {
  const isBest = (option: MoveValue): boolean => verdictOf(option, moves[0]!) === "best";
  return moves.map((option) => ({
    move: option.move,
    text: distanceMark(option),
    description: valueText(option, rules),
    side: option.winner,
    best: isBest(option) && !moves.every(isBest),
  }));
}

interface MoveValuesProps {
  readonly rules: Rules;
  readonly position: Position;
  /** The best first. */
  readonly moves: readonly MoveValue[];
  readonly onMove: (move: Move) => void;
  /** The move under the mouse or the keyboard. */
  readonly onPreview?: (move: Move | null) => void;
}

export function MoveValues({ rules, position, moves, onMove, onPreview }: MoveValuesProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const play = (move: Move): void => {
    // The button is about to go, and the keyboard must not lose its place.
    list.current!.focus({ preventScroll: true });
    onPreview?.(null);
    onMove(move);
  };
  return (
    <ol ref={list} class="move-values" tabIndex={-1} aria-label={t(huntWords.everyMove)}>
      {moves.map((option) => {
        const { move } = option;
        const verdict = verdictOf(option, moves[0]!);
        const name = nameText(rules, positionAfter(position, move));
        return (
          <li key={formatMove(move)}>
            <button
              type="button"
              data-move={formatMove(move)}
              onClick={() => play(move)}
              onPointerMove={({ pointerType }) => pointerType === "mouse" && onPreview?.(move)}
              onPointerLeave={() => onPreview?.(null)}
              onFocus={() => onPreview?.(move)}
              onBlur={() => onPreview?.(null)}
            >
              <span class={`hunt-disc ${option.winner}`} aria-hidden="true">
                {distanceMark(option)}
              </span>
              <b>{spelt(rules, move)}</b>{" "}
              <span class="result">
                {valueText(option, rules)} {name && <span class="position-name">{name}</span>}
              </span>{" "}
              <span class={`verdict ${verdict}`} title={t(huntVerdicts[verdict])}>
                <span aria-hidden="true">{VERDICT_MARKS[verdict] || "✓"}</span>
                <span class="sr-only">{t(huntVerdicts[verdict])}</span>
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
