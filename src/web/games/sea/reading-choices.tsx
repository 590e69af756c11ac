import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { hasCode } from "../../../core/errors.js";
import { describeLegend } from "../../../i18n/describe.js";
import { legendWords } from "../../../i18n/legends.js";
import { pasteWords } from "../../../i18n/web/paste.js";
import type { LineMeaning } from "../../../sea/notation/exchange.js";
import type { GridKind } from "../../../sea/notation/grid/rows.js";
import type { PositionOptions } from "../../../sea/notation/position.js";
import { t, translate } from "../../kit/settings.js";
import { Segmented, Select } from "../../kit/ui/controls.js";
import type { Preview } from "../../kit/ui/paste-box.js";
import { LineChoice, type UnclearLine, unclearLineOf } from "./line-choice.js";

interface Choices extends Pick<PositionOptions, "marks" | "speaker" | "settled"> {
  /** The unclear lines that were settled. They stay in view, so that a wrong tap can be put right. */
  readonly asked?: readonly UnclearLine[];
}
type Reading = Preview & { readonly legend?: string };

const MEANINGS = { position: ["unknown", "miss", "hit", "sunk", "struck"], fleet: ["water", "ship"] } as const;

/** The choices made about one text. They are dropped with it, since the next may use the same marks otherwise. */
export function useReadingChoices(): [(text: string) => Choices, (text: string, choices: Choices) => void] {
  const [made, setMade] = useState({ text: "", choices: {} as Choices });
  return [(text) => (text === made.text ? made.choices : {}), (text, choices) => setMade({ text, choices })];
}

interface ReadingChoicesProps {
  readonly kind: GridKind;
  /** The text as it reads with no legend or speaker chosen, and with them. */
  readonly plain: Reading;
  readonly chosen: Reading;
  readonly value: Choices;
  readonly onChange: (choices: Choices) => void;
  readonly picture: ComponentChildren;
}

/** The board that was read, and the page's `--marks` and `--speaker`. */
export function ReadingChoices({ kind, plain, chosen, value, onChange, picture }: ReadingChoicesProps): VNode {
  const rivals = rivalLegends(plain);
  const legend = value.marks ?? chosen.legend;
  const meanings = new Map((legend?.split(" ") ?? []).map((pair) => pair.split(/=(?=[a-z]+$)/) as [string, string]));
  if (hasCode(chosen.refusal, "bad-mark")) meanings.set(chosen.refusal.params.text, "");
  const withMeaning = (mark: string, meaning: string): string =>
    [...new Map(meanings).set(mark, meaning)].flatMap((pair) => (pair[1] ? pair.join("=") : [])).join(" ");
  const shooters = [plain, chosen].flatMap(({ refusal }) =>
    hasCode(refusal, "several-shooters") ? [refusal.params.names.split(", ")] : [],
  )[0];
  const unclear = [...(value.asked ?? []), ...unclearLineOf(chosen.refusal)];
  const settle = (index: number, meaning: LineMeaning): void => {
    // What a later line is asked about may depend on this one.
    const asked = unclear.slice(0, index + 1);
    const settled = Object.fromEntries(
      asked.map(({ line }, at) => [line, at < index ? value.settled![line]! : meaning]),
    );
    onChange({ ...value, asked, settled });
  };
  return (
    <>
      {unclear.map((each, index) => (
        <LineChoice
          key={each.line}
          {...each}
          value={value.settled?.[each.line]}
          onChange={(meaning) => settle(index, meaning)}
        />
      ))}
      {rivals.length > 1 && (
        <Segmented
          label={t(pasteWords.whichReading)}
          value={legend}
          onChange={(marks) => onChange({ ...value, marks })}
          options={rivals.map((marks, index) => ({
            value: marks,
            label: t(pasteWords.reading, { number: index + 1 }),
            hint: describeLegend(marks, translate.value),
          }))}
        />
      )}
      {shooters && (
        <Segmented
          label={t(pasteWords.whoseShots)}
          value={value.speaker}
          onChange={(speaker) => onChange({ ...value, speaker })}
          options={shooters.map((name) => ({ value: name, label: name }))}
        />
      )}
      {picture}
      {meanings.size > 0 && (
        <details class="paste-marks" open={hasCode(plain.refusal, "bad-mark") || undefined}>
          <summary>{t(pasteWords.marks)}</summary>
          {[...meanings.keys()].sort().map((mark) => (
            <Select
              key={mark}
              label={mark === "blank" ? t(legendWords.blank) : mark}
              value={meanings.get(mark)!}
              onChange={(meaning) => onChange({ ...value, marks: withMeaning(mark, meaning) })}
              options={[
                ...(meanings.get(mark) ? [] : [{ value: "", label: "?" }]),
                ...MEANINGS[kind].map((meaning) => ({ value: meaning, label: t(legendWords[meaning]) })),
              ]}
            />
          ))}
        </details>
      )}
    </>
  );
}

function rivalLegends({ refusal, remarks = [], legend }: Reading): string[] {
  if (hasCode(refusal, "marks-ambiguous")) return [refusal.params.legend, refusal.params.otherLegend];
  const other = remarks.find(({ code }) => code === "other-reading");
  return other && legend ? [legend, String(other.params.legend)] : [];
}
