import type { VNode } from "preact";
import { KletkaError } from "../../../../../core/errors.js";
import { advice, outcomeWords } from "../../../../../i18n/sea-advice.js";
import { adviserWords } from "../../../../../i18n/web/adviser.js";
import {
  type Correction,
  type Corrections,
  corrected,
  correctionParams,
} from "../../../../../sea/advice/corrections.js";
import { type Cell, parseCell } from "../../../../../sea/cells.js";
import type { Position } from "../../../../../sea/position.js";
import { describe, letters, t, translate } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { ErrorText, Progress } from "../../../../kit/ui/notices.js";
import { type Computation, useAnswer } from "../../../../kit/worker/use-answer.js";
import { focusBoard } from "../../board/focus.js";
import { clerk } from "../../workers/engines.js";
import type { Notes } from "./use-notes.js";

interface Blame {
  readonly error: KletkaError;
  /** Every cell whose answer may be the wrong one. */
  readonly cells: readonly Cell[];
  readonly found: Computation<Corrections>;
}

/** The engine names the turn at which nothing fitted any more. That turn is blamed only if no other can be. */
export function useBlame(position: Position, error: KletkaError | undefined): Blame | undefined {
  const found = useAnswer(clerk, "corrections", error ? [position] : null);
  if (!error) return undefined;
  const { corrections = [], complete = false } = found.value ?? {};
  const suspects = corrections.flatMap((one) => (one.kind === "answer" ? one.turn.cells : one.cells));
  const { turn, cell, cause } = error.params;
  const named =
    typeof turn === "number"
      ? position.turns[turn - 1]!.cells
      : typeof cell === "string"
        ? [parseCell(position.rules, cell)]
        : [];
  const isAlone = complete && suspects.length > 0 && suspects.every((suspect) => named.includes(suspect));
  const data = error.toJSON();
  const shared = KletkaError.from({ ...data, params: { ...data.params, cause: "turns" } });
  return {
    error: cause === "turn" && !isAlone ? shared : error,
    cells: suspects.length > 0 || found.busy ? suspects : named,
    found,
  };
}

/** A button for each single correction that would mend the answers, and why nothing fits them. */
export function Contradiction({
  notes,
  blame: { error, found },
}: {
  readonly notes: Notes;
  readonly blame: Blame;
}): VNode {
  const { position } = notes;
  const { corrections = [], complete = false } = found.value ?? {};
  const textOf = (correction: Correction): string =>
    t(advice.correction, correctionParams(position.rules, correction, letters.value, outcomeWords(translate.value)));
  const mend = (correction: Correction): void => {
    notes.change(corrected(position, correction));
    focusBoard();
  };
  return (
    <div class="note error adviser-contradiction" aria-live="polite">
      {found.busy && <Progress label={t(adviserWords.seekingCorrections)} />}
      <ErrorText error={found.error} />
      {corrections.length > 0 && (
        <>
          <b>{t(advice.corrections)}</b>
          <ul>
            {corrections.map((correction) => (
              <li key={textOf(correction)}>
                <Button onClick={() => mend(correction)}>{textOf(correction)}</Button>
              </li>
            ))}
          </ul>
        </>
      )}
      <p>{describe(error)}</p>
      {found.value && complete && corrections.length === 0 && <p>{t(advice.noCorrection)}</p>}
      {found.value && !complete && <p class="small">{t(advice.maybeMore)}</p>}
    </div>
  );
}
