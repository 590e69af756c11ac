import type { VNode } from "preact";
import { hasCode, type KletkaError } from "../../../core/errors.js";
import { relettered } from "../../../i18n/describe.js";
import { outcomeWords } from "../../../i18n/sea-advice.js";
import { pasteWords } from "../../../i18n/web/paste.js";
import { OUTCOMES } from "../../../sea/answer.js";
import type { LineMeaning } from "../../../sea/notation/exchange.js";
import { letters, t, translate } from "../../kit/settings.js";
import { Segmented } from "../../kit/ui/controls.js";

/** A line of a chat that the reader refused, with the shot that it may answer and the one that it may call. */
export interface UnclearLine {
  readonly line: number;
  readonly text: string;
  readonly cells: string;
  readonly shotCells: string;
}

export function unclearLineOf(refusal: KletkaError | undefined): UnclearLine[] {
  return hasCode(refusal, "unclear-line") ? [{ ...refusal.params, line: refusal.place.line! }] : [];
}

interface LineChoiceProps extends UnclearLine {
  readonly value: LineMeaning | undefined;
  readonly onChange: (meaning: LineMeaning) => void;
}

export function LineChoice({ line, text, value, onChange, ...named }: LineChoiceProps): VNode {
  const { cells, shotCells } = relettered({ ...named }, letters.value);
  const words = outcomeWords(translate.value);
  // One word does not answer a salvo.
  const outcomes = /^\S+$/.test(named.cells) ? OUTCOMES : [];
  return (
    <Segmented<LineMeaning | undefined>
      label={t(pasteWords.whatIsLine, { line, text })}
      value={value}
      onChange={(meaning) => onChange(meaning!)}
      options={[
        ...outcomes.map((outcome) => ({ value: outcome, label: `${cells} ${words[outcome]}` })),
        ...(shotCells ? [{ value: "shot" as const, label: t(pasteWords.shotAt, { cells: shotCells }) }] : []),
        { value: "talk", label: t(pasteWords.talk) },
      ]}
    />
  );
}
