import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { solvingWords } from "../../../../../i18n/web/solitaire.js";
import { t } from "../../../../kit/settings.js";
import { keptChoice } from "../../../../kit/store/kept.js";
import { Button } from "../../../../kit/ui/controls.js";
import { keptSeconds } from "../../stored.js";

const shown = keptChoice("puzzle-timer", [true, false]);

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** A tap hides the time, or shows it again. It is counted either way. */
export function Timer({ id, running }: { readonly id: string; readonly running: boolean }): VNode {
  const seconds = keptSeconds(id);
  useEffect(() => {
    if (!running) return;
    const tick = setInterval(() => document.hidden || seconds.value++, 1000);
    return () => clearInterval(tick);
  }, [id, running]);
  return (
    <span class="puzzle-timer">
      {shown.value && <span role="timer">{clockText(seconds.value)}</span>}
      <Button
        kind="quiet"
        icon="clock"
        label={t(shown.value ? solvingWords.hideTimer : solvingWords.showTimer)}
        onClick={() => (shown.value = !shown.value)}
      />
    </span>
  );
}
