import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { adviserWords } from "../../i18n/web/adviser.js";
import { OUTCOMES } from "../../sea/answer.js";
import { type Answer, type Outcome, outcomeOf } from "../../sea/position.js";
import { kindsOf, type Rules } from "../../sea/rules.js";
import { answerText } from "../sea/battle/words.js";
import { t } from "../shell/settings.js";
import { Button, Select } from "../ui/controls.js";
import { Stepper } from "../ui/stepper.js";

interface AnswerFormProps {
  readonly rules: Rules;
  readonly shots: number;
  /** The answer that is being edited. */
  readonly initial?: Answer;
  /** While there is no cell to answer for. The buttons only look off, so that they keep the keyboard's focus. */
  readonly waiting?: boolean;
  readonly onAnswer: (answer: Answer) => void;
}

export function loneAnswer(outcome: Outcome, size?: number): Answer {
  return { miss: 0, hit: 0, sunk: 0, [outcome]: 1, ...(size && { sizes: [size] }) };
}

/** The sizes that an answer may name, largest first. There are none where the rules keep them secret. */
function toldSizes(rules: Rules): number[] {
  return rules.tellSunkSize ? [...new Set(kindsOf(rules).map(({ size }) => size))] : [];
}

/** One tap for a single shot's answer, or the totals of a salvo. */
export function AnswerForm(props: AnswerFormProps): VNode {
  return props.shots > 1 ? <Totals {...props} /> : <Outcomes {...props} />;
}

function Outcomes({ rules, initial, waiting, onAnswer }: AnswerFormProps): VNode {
  const sizes = toldSizes(rules);
  const button = (outcome: Outcome, size?: number): VNode => (
    <Button
      key={`${outcome} ${size}`}
      once
      aria-disabled={waiting}
      pressed={initial && outcomeOf(initial) === outcome && (!size || initial.sizes?.[0] === size)}
      onClick={() => onAnswer(loneAnswer(outcome, size))}
    >
      <MarkSign mark={outcome} />
      {size ? t(adviserWords.sunkOfSize, { size }) : t(adviserWords[outcome])}
    </Button>
  );
  return (
    <div class="adviser-answers">
      {OUTCOMES.flatMap((outcome) =>
        outcome === "sunk" && sizes.length > 0 ? sizes.map((size) => button(outcome, size)) : [button(outcome)],
      )}
    </div>
  );
}

function Totals({ rules, shots, initial, waiting, onAnswer }: AnswerFormProps): VNode {
  const [draft, setDraft] = useState({ hit: initial?.hit ?? 0, sunk: initial?.sunk ?? 0, sizes: initial?.sizes ?? [] });
  const choices = toldSizes(rules);
  const sunk = Math.min(draft.sunk, shots);
  const hit = Math.min(draft.hit, shots - sunk);
  // A size of 0 stands for one that was not told, and an answer has either all its sizes or none.
  const sizes = Array.from({ length: choices.length > 0 ? sunk : 0 }, (_, index) => draft.sizes[index] ?? 0);
  const told = sizes.length > 0 && !sizes.includes(0) && { sizes: sizes.toSorted((a, b) => b - a) };
  const answer = { miss: shots - hit - sunk, hit, sunk, ...told };
  const total = (name: "hit" | "sunk", label: string): VNode => (
    <div class="field">
      <span class="muted small" aria-hidden="true">
        {label}
      </span>
      <Stepper
        label={label}
        value={answer[name]}
        min={0}
        max={answer[name] + answer.miss}
        onChange={(value) => setDraft({ ...draft, hit, sunk, [name]: value })}
      />
    </div>
  );
  const record = (): void => {
    onAnswer(answer);
    if (!initial && !waiting) setDraft({ hit: 0, sunk: 0, sizes: [] });
  };
  return (
    <div class="adviser-totals">
      {total("hit", t(adviserWords.hits))}
      {total("sunk", t(adviserWords.sinkings))}
      {sizes.map((size, index) => (
        <Select
          key={index}
          label={t(adviserWords.sizeOf, { number: index + 1 })}
          value={size}
          options={[0, ...choices].map((value) => ({ value, label: value ? String(value) : t(adviserWords.notTold) }))}
          onChange={(value) => setDraft({ ...draft, sizes: sizes.with(index, value) })}
        />
      ))}
      <Button kind="primary" aria-disabled={waiting} onClick={record}>
        {t(adviserWords.record, { answer: answerText(answer) })}
      </Button>
    </div>
  );
}

/** An answer as it is drawn on the board. */
function MarkSign({ mark }: { readonly mark: Outcome }): VNode {
  return (
    <svg class={`icon adviser-sign ${mark}`} viewBox="0 0 24 24" aria-hidden="true">
      {mark === "miss" ? <circle cx="12" cy="12" r="3" /> : <path d="M7 7l10 10M17 7L7 17" />}
      {mark === "sunk" && <rect x="2" y="2" width="20" height="20" rx="1" />}
    </svg>
  );
}
