import type { VNode } from "preact";
import { createPosition, type Position, piecesLeft } from "../../../../../hunt/position.js";
import { canJump, type Rules } from "../../../../../hunt/rules.js";
import { explorerWords } from "../../../../../i18n/web/explorer.js";
import { Checkbox } from "../../../../kit/ui/controls.js";
import { Stepper } from "../../../../kit/ui/stepper.js";
import { wordsOn } from "../../board/drawing.js";

interface PieceCountsProps {
  readonly rules: Rules;
  readonly position: Position;
  readonly onChange: (position: Position) => void;
}

/** Puts pieces on the board and takes them off, where the rules have jumps or drops. */
export function PieceCounts({ rules, position, onChange }: PieceCountsProps): VNode {
  const t = wordsOn(rules);
  const { white, black, hand = 0 } = position;
  const [all, fullHand] = [piecesLeft(rules), rules.hand ?? 0];
  const free = Object.keys(rules.points).filter((point) => point !== black && !white.includes(point));
  const most = Math.min(all, white.length + free.length);
  const set = (count: number, inHand: number): void =>
    onChange(createPosition(rules, { ...position, white: [...white, ...free].slice(0, count), hand: inHand }));
  const counter = (label: string, value: number, min: number, max: number, change: (count: number) => void): VNode => (
    <div class="row explorer-count">
      <span>{label}</span>
      <Stepper label={label} value={value} min={min} max={max} onChange={change} />
    </div>
  );
  return (
    <>
      {canJump(rules) &&
        counter(t(explorerWords.onBoard), white.length, 0, most, (count) => set(count, Math.min(hand, all - count)))}
      {fullHand > 0 &&
        counter(t(explorerWords.inHand), hand, canJump(rules) ? 0 : all - most, fullHand, (count) =>
          set(canJump(rules) ? Math.min(white.length, all - count) : all - count, count),
        )}
      {rules.black === null && (
        <Checkbox
          label={t(explorerWords.blackDown)}
          value={black !== null}
          onChange={(isDown) => onChange({ ...position, black: isDown ? (free[0] ?? null) : null })}
        />
      )}
    </>
  );
}
