import type { VNode } from "preact";
import { excerpt } from "../../../../../core/errors.js";
import { type BoardDraft, rulesOfDraft } from "../../../../../hunt/draft.js";
import { startPosition } from "../../../../../hunt/position.js";
import { presetRules } from "../../../../../hunt/presets.js";
import type { Rules } from "../../../../../hunt/rules.js";
import { countPositions, isSolvable } from "../../../../../hunt/solver/size.js";
import { hunt } from "../../../../../i18n/hunt.js";
import { drawHindrances, drawWords } from "../../../../../i18n/web/draw.js";
import { t } from "../../../../kit/settings.js";
import { StatusBar } from "../../../../kit/ui/board-layout.js";
import { ErrorText, useAnnouncement } from "../../../../kit/ui/notices.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { engine } from "../../engine.js";
import { useSolver } from "../../solver.js";
import { valueText } from "../../words.js";
import { cutOffPoints, hindranceOf } from "./faults.js";

export interface DraftStatus {
  /** Null until the board can be played. */
  readonly rules: Rules | null;
  /** The next thing to draw, or who wins. */
  readonly status: VNode;
  /** The solver's question, progress or refusal. */
  readonly notice: VNode | null;
}

/** Solves the board again after every change. */
export function useDraftStatus(draft: BoardDraft, buttons: VNode): DraftStatus {
  const hindrance = hindranceOf(draft);
  const rules = hindrance ? null : rulesOfDraft(draft)!;
  const isTooLarge = rules !== null && !isSolvable(rules);
  const { solved, notice } = useSolver(rules ?? presetRules(), rules !== null && !isTooLarge);
  const asked = rules && (solved || isTooLarge);
  const { value: values, error } = useAnswer(engine, "values", asked ? [rules, [startPosition(rules)]] : null);
  const value = values?.[0];

  const unsolved = hindrance ? drawHindrances[hindrance] : isTooLarge ? drawWords.tooLarge : drawWords.unsolved;
  const headline = value ? valueText(value) : t(unsolved);
  const warning = rules && warningOf(rules);
  const size = rules && t(hunt.positions, { count: Number(countPositions(rules)) });
  const detail =
    warning ?? (isTooLarge ? t(drawWords.stillPlayable) : value ? t(drawWords.bestPlay, { size: size! }) : size);
  useAnnouncement(hindrance || isTooLarge || value ? `${headline} ${warning ?? ""}` : null);
  return {
    rules,
    status: (
      <StatusBar class="draw-status" tone={warning ? "doubtful" : rules ? "ready" : undefined} buttons={buttons}>
        <strong>{headline}</strong>
        {detail}
      </StatusBar>
    ),
    notice: notice ?? <ErrorText error={error} />,
  };
}

function warningOf(rules: Rules): string | null {
  const cutOff = cutOffPoints(rules);
  return cutOff.length > 0 ? t(drawWords.cutOff, { points: excerpt(cutOff.join(", ")) }) : null;
}
