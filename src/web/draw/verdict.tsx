import type { VNode } from "preact";
import { excerpt } from "../../core/errors.js";
import { type BoardDraft, rulesOfDraft } from "../../hunt/draft.js";
import { startPosition } from "../../hunt/position.js";
import { presetRules } from "../../hunt/presets.js";
import type { Rules } from "../../hunt/rules.js";
import { countPositions, isSolvable } from "../../hunt/solver/solve.js";
import { hunt } from "../../i18n/hunt.js";
import { drawHindrances, drawWords } from "../../i18n/web/draw.js";
import { useAnswer } from "../engine/use-answer.js";
import { engine } from "../hunt/engine.js";
import { useSolver } from "../hunt/solver.js";
import { valueText } from "../hunt/words.js";
import { t } from "../shell/settings.js";
import { useAnnouncement } from "../ui/notices.js";
import { cutOffPoints, hindranceOf } from "./faults.js";

export interface Verdict {
  /** Null until the board can be played. */
  readonly rules: Rules | null;
  /** One short line: the next thing to draw, or who wins. */
  readonly status: VNode;
  /** All that needs more room. */
  readonly notes: VNode;
}

/** Solves the board again after every change. */
export function useVerdict(draft: BoardDraft): Verdict {
  const hindrance = hindranceOf(draft);
  const rules = hindrance ? null : rulesOfDraft(draft)!;
  const isTooLarge = rules !== null && !isSolvable(rules);
  const { solved, notice } = useSolver(rules ?? presetRules(), rules !== null);
  const value = useAnswer(engine, "values", rules && solved ? [rules, [startPosition(rules)]] : null).value?.[0];

  const size = rules && !isTooLarge && t(hunt.positions, { count: Number(countPositions(rules)) });
  const [headline, detail] = hindrance
    ? [t(drawHindrances[hindrance])]
    : isTooLarge
      ? [t(drawWords.tooLarge), t(drawWords.stillPlayable)]
      : [value ? t(drawWords.bestPlay, { value: valueText(value) }) : t(drawWords.unsolved), size];
  useAnnouncement(hindrance || isTooLarge || value ? headline : null);

  const cutOff = rules ? cutOffPoints(rules) : [];
  // Black moves in every second ply, and the last one is White's.
  const isTooSlow = rules?.moveLimit && value?.plies && value.plies >> 1 >= rules.moveLimit;
  return {
    rules,
    status: (
      <div class={`status-bar draw-status ${rules ? "ready" : ""}`}>
        <strong>{headline}</strong>
        {detail && <small>{detail}</small>}
      </div>
    ),
    notes: (
      <>
        {notice}
        {cutOff.length > 0 && <p class="note warning">{t(drawWords.cutOff, { points: excerpt(cutOff.join(", ")) })}</p>}
        {isTooSlow ? <p class="note warning">{t(drawWords.tooSlow, { limit: rules.moveLimit! })}</p> : null}
      </>
    ),
  };
}
