import type { VNode } from "preact";
import type { KletkaError } from "../../core/errors.js";
import { advice, outcomeWords } from "../../i18n/sea-advice.js";
import { adviserWords } from "../../i18n/web/adviser.js";
import { type Correction, corrected, correctionParams } from "../../sea/advice/corrections.js";
import { type Cell, parseCell } from "../../sea/cells.js";
import type { Position } from "../../sea/position.js";
import { focusBoard } from "../boards/sea/focus.js";
import { useAnswer } from "../engine/use-answer.js";
import { describe, letters, t, translate } from "../shell/settings.js";
import { Button } from "../ui/controls.js";
import { ErrorText, Progress } from "../ui/notices.js";
import { clerk } from "./engine.js";
import type { Notes } from "./use-notes.js";

/** The cells that a contradiction points at. */
export function cellsAtFault({ rules, turns }: Position, { params }: KletkaError): readonly Cell[] {
  if (typeof params.turn === "number") return turns[params.turn - 1]!.cells;
  return typeof params.cell === "string" ? [parseCell(rules, params.cell)] : [];
}

/** Why nothing fits, with a button for each single correction that would mend it. */
export function Contradiction({ notes, error }: { readonly notes: Notes; readonly error: KletkaError }): VNode {
  const { position } = notes;
  const found = useAnswer(clerk, "corrections", [position]);
  const { corrections = [], complete = false } = found.value ?? {};
  const textOf = (correction: Correction): string =>
    t(advice.correction, correctionParams(position.rules, correction, letters.value, outcomeWords(translate.value)));
  const mend = (correction: Correction): void => {
    notes.change(corrected(position, correction));
    focusBoard();
  };
  return (
    <div class="note error adviser-contradiction" aria-live="polite">
      <p>{describe(error)}</p>
      {found.busy && <Progress label={t(adviserWords.seekingCorrections)} />}
      <ErrorText error={found.error} />
      {corrections.length > 0 && (
        <>
          <b>{t(advice.corrections)}</b>
          <ul>
            {corrections.map((correction) => (
              <li key={textOf(correction)}>
                <Button icon="check" onClick={() => mend(correction)}>
                  {textOf(correction)}
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
      {found.value && complete && corrections.length === 0 && <p>{t(advice.noCorrection)}</p>}
      {found.value && !complete && <p class="small">{t(advice.maybeMore)}</p>}
    </div>
  );
}
