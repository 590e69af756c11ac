import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { adviserWords } from "../../../../../i18n/web/adviser.js";
import {
  type Answer,
  answerInOrder,
  answerInTotals,
  possibleShotAnswers,
  type ShotAnswer,
  type ShotOutcome,
  shotAnswers,
  shotKey,
  withSizesAllOrNone,
} from "../../../../../sea/answer.js";
import type { Cell } from "../../../../../sea/cells.js";
import type { Turn } from "../../../../../sea/position.js";
import type { Rules } from "../../../../../sea/rules.js";
import { t } from "../../../../kit/settings.js";
import { Button, Segmented, Select } from "../../../../kit/ui/controls.js";
import { Stepper } from "../../../../kit/ui/stepper.js";
import { named } from "../../named.js";
import { answerText } from "../../rules/answer-text.js";

interface AnswerFormProps {
  readonly rules: Rules;
  readonly shots: number;
  /** The cells that were shot, in order, as far as they are known yet. */
  readonly cells: readonly Cell[];
  /** The answer that is being edited. */
  readonly initial?: Answer;
  /** A salvo that was taken back. Its answers are offered again. */
  readonly undone?: Turn;
  /** While there is no cell to answer for. The buttons only look off, so that they keep the keyboard's focus. */
  readonly waiting?: boolean;
  readonly onAnswer: (answer: Answer) => void;
}

const MISS: ShotAnswer = { outcome: "miss" };
/** More choices than this do not fit in a row on a phone. */
const MOST_IN_A_ROW = 3;

/** One tap for a single shot's answer. A salvo gets its totals, or an answer to each shot. */
export function AnswerForm(props: AnswerFormProps): VNode {
  if (props.shots <= 1) return <LoneShot {...props} />;
  return props.rules.tellEachShot ? <EachShot {...props} /> : <Totals {...props} />;
}

const shotLabel = ({ outcome, size }: ShotAnswer): string => `${t(adviserWords[outcome])}${size ? ` ${size}` : ""}`;

function LoneShot({ rules, initial, waiting, onAnswer }: AnswerFormProps): VNode {
  const given = initial && shotAnswers(initial)[0]!;
  return (
    <div class="adviser-answers">
      {possibleShotAnswers(rules).map((shot) => (
        <Button
          key={shotKey(shot)}
          once
          aria-disabled={waiting}
          pressed={given && given.outcome === shot.outcome && (!shot.size || given.size === shot.size)}
          onClick={() => onAnswer(answerInTotals([shot]))}
        >
          <MarkSign mark={shot.outcome} />
          {shotLabel(shot)}
        </Button>
      ))}
    </div>
  );
}

function EachShot({ rules, cells, initial, undone, waiting, onAnswer }: AnswerFormProps): VNode {
  // By cell, so that an answer stays with its shot when another cell of the salvo is swapped.
  const [draft, setDraft] = useState(new Map<Cell, ShotAnswer>());
  const given = initial ? shotAnswers(initial) : [];
  const before = (cell: Cell): ShotAnswer | undefined => undone && shotAnswers(undone)[undone.cells.indexOf(cell)];
  const shots = cells.map((cell, index) => draft.get(cell) ?? given[index] ?? before(cell) ?? MISS);
  const choices = new Map([...possibleShotAnswers(rules), ...given, ...shots].map((shot) => [shotKey(shot), shot]));
  const options = [...choices].map(([value, shot]) => ({ value, label: shotLabel(shot) }));
  const Choice = options.length > MOST_IN_A_ROW ? Select : Segmented;
  const record = (): void => {
    onAnswer(answerInOrder(shots));
    if (!initial && !waiting) setDraft(new Map());
  };
  return (
    <div class="adviser-each">
      {cells.map((cell, index) => (
        <div key={cell} class="adviser-shot">
          <b aria-hidden="true">{named(rules, cell)}</b>
          <Choice
            label={named(rules, cell)}
            hideLabel
            value={shotKey(shots[index]!)}
            options={options}
            onChange={(key) => setDraft(new Map(draft).set(cell, choices.get(key)!))}
          />
        </div>
      ))}
      <Button kind="primary" aria-disabled={waiting} onClick={record}>
        {t(adviserWords.recordEach)}
      </Button>
    </div>
  );
}

const TOTALS = {
  hit: [adviserWords.hits, adviserWords.sizeOfHit],
  sunk: [adviserWords.sinkings, adviserWords.sizeOf],
} as const;

function Totals({ rules, shots, initial, undone, waiting, onAnswer }: AnswerFormProps): VNode {
  const [draft, setDraft] = useState<readonly ShotAnswer[] | null>(null);
  const given = initial ?? undone;
  const struck = (draft ?? (given ? shotAnswers(given) : []))
    .filter(({ outcome }) => outcome !== "miss")
    .slice(0, shots);
  const misses = new Array<ShotAnswer>(shots - struck.length).fill(MISS);
  const answer = answerInTotals(withSizesAllOrNone([...misses, ...struck]));
  const possible = possibleShotAnswers(rules);
  const outcomes = (["hit", "sunk"] as const).filter((outcome) => possible.some((shot) => shot.outcome === outcome));
  const alike = (outcome: ShotOutcome): ShotAnswer[] => struck.filter((shot) => shot.outcome === outcome);
  const replace = (outcome: ShotOutcome, others: readonly ShotAnswer[]): void =>
    setDraft([...struck.filter((shot) => shot.outcome !== outcome), ...others]);

  const total = (outcome: "hit" | "sunk"): VNode => (
    <div key={outcome} class="field">
      <span class="muted small" aria-hidden="true">
        {t(TOTALS[outcome][0])}
      </span>
      <Stepper
        label={t(TOTALS[outcome][0])}
        value={answer[outcome]}
        min={0}
        max={answer[outcome] + answer.miss}
        onChange={(length) =>
          replace(
            outcome,
            Array.from({ length }, (_, index) => alike(outcome)[index] ?? { outcome }),
          )
        }
      />
    </div>
  );
  const sizeFields = (outcome: "hit" | "sunk"): VNode[] => {
    const sizes = possible.flatMap((shot) => (shot.outcome === outcome ? (shot.size ?? []) : []));
    const options = [0, ...sizes].map((value) => ({ value, label: value ? String(value) : t(adviserWords.notTold) }));
    return (sizes.length > 0 ? alike(outcome) : []).map((shot, index, all) => (
      <Select
        key={`${outcome} ${index}`}
        label={t(TOTALS[outcome][1], { number: index + 1 })}
        value={shot.size ?? 0}
        options={options}
        onChange={(size) => replace(outcome, all.with(index, size ? { outcome, size } : { outcome }))}
      />
    ));
  };
  const record = (): void => {
    onAnswer(answer);
    if (!initial && !waiting) setDraft(null);
  };
  return (
    <div class="adviser-totals">
      {outcomes.map(total)}
      {outcomes.flatMap(sizeFields)}
      <Button kind="primary" aria-disabled={waiting} onClick={record}>
        {t(adviserWords.record, { answer: answerText(answer) })}
      </Button>
    </div>
  );
}

/** An answer as it is drawn on the board. */
function MarkSign({ mark }: { readonly mark: ShotOutcome }): VNode {
  return (
    <svg class={`icon adviser-sign ${mark}`} viewBox="0 0 24 24" aria-hidden="true">
      {mark === "miss" ? <circle cx="12" cy="12" r="3" /> : <path d="M7 7l10 10M17 7L7 17" />}
      {mark === "sunk" && <rect x="2" y="2" width="20" height="20" rx="1" />}
    </svg>
  );
}
