import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shell } from "../../../i18n/web/shell.js";
import { t } from "../settings.js";
import { Button } from "./controls.js";

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** A whole number, typed or stepped. It never leaves its range. */
export function Stepper({ label, value, min, max, onChange }: StepperProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  // Written only when it changes, so that a redraw does not wipe a number half typed.
  useLayoutEffect(() => {
    input.current!.valueAsNumber = value;
  }, [value]);
  const set = (wanted: number): number => {
    const allowed = Number.isNaN(wanted) ? value : Math.min(Math.max(Math.round(wanted), min), max);
    if (allowed !== value) onChange(allowed);
    return allowed;
  };
  return (
    <div class="stepper">
      <Button
        icon="minus"
        label={t(shell.less, { label })}
        aria-disabled={value <= min}
        onClick={() => set(value - 1)}
      />
      <input
        type="number"
        aria-label={label}
        min={min}
        max={max}
        ref={input}
        onChange={({ currentTarget }) => (currentTarget.valueAsNumber = set(currentTarget.valueAsNumber))}
      />
      <Button
        icon="plus"
        label={t(shell.more, { label })}
        aria-disabled={value >= max}
        onClick={() => set(value + 1)}
      />
    </div>
  );
}
