import type { VNode } from "preact";
import { levelNames } from "../../../../../i18n/sea.js";
import { advice as adviceWords, describeOdds, percent } from "../../../../../i18n/sea-advice.js";
import { adviserWords } from "../../../../../i18n/web/adviser.js";
import { boardWords } from "../../../../../i18n/web/board.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { LEVELS } from "../../../../../sea/players/player.js";
import type { Position } from "../../../../../sea/position.js";
import type { Rules } from "../../../../../sea/rules.js";
import { formatNumber, formatPercent, t, translate } from "../../../../kit/settings.js";
import { Select } from "../../../../kit/ui/controls.js";
import { Icon } from "../../../../kit/ui/icon.js";
import { ErrorText, Progress } from "../../../../kit/ui/notices.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { named } from "../../named.js";
import { answerText } from "../../rules/answer-text.js";
import { clerk } from "../../workers/engines.js";
import { type Advice, adviserLevel, chooseLevel } from "./use-advice.js";

const WITHOUT_SHOT = {
  thinking: playWords.thinking,
  ready: playWords.thinking,
  finished: adviceWords.allSunk,
  contradiction: adviserWords.contradiction,
  failed: adviserWords.failed,
};

/** The one line that matters most: where to shoot next. */
export function Headline({ rules, advice }: { readonly rules: Rules; readonly advice: Advice }): VNode {
  const { state, shot, odds } = advice;
  const chance = odds && shot?.length === 1 && percent(translate.value, odds.chances[shot[0]!]!);
  return (
    <p role="status">
      {shot ? (
        <>
          {t(adviserWords.nextShot, { shots: shot.length })} <b>{named(rules, shot)}</b>
          {chance && <span class="muted"> ({chance})</span>}
        </>
      ) : (
        t(WITHOUT_SHOT[state])
      )}
    </p>
  );
}

interface AboutOddsProps {
  readonly id: string;
  readonly position: Position;
  readonly advice: Advice;
}

/** How far the map can be trusted, and whose shot is suggested. */
export function AboutOdds({ id, position, advice }: AboutOddsProps): VNode {
  const level = adviserLevel(id);
  return (
    <section class="adviser-about">
      <div class="adviser-count">
        {advice.odds?.exact === false && <RoughCount position={advice.sharpening ? null : position} />}
        {advice.odds && <p>{describeOdds(translate.value, advice.odds)}</p>}
        {advice.state === "thinking" && !advice.odds && (
          <Progress label={t(adviserWords.counting)} fraction={advice.fraction} />
        )}
        <ErrorText error={advice.error} />
      </div>
      <p class="muted small">
        {t(position.rules.salvo === 1 ? boardWords.mapKey : adviserWords.salvoMapKey)}{" "}
        {level !== "commodore" && t(adviceWords.uniformMap, { level: t(levelNames[level]) })}
      </p>
      <Select
        label={t(adviserWords.level)}
        value={level}
        options={LEVELS.map((value) => ({ value, label: t(levelNames[value]) }))}
        onChange={(value) => chooseLevel(id, value)}
      />
    </section>
  );
}

/** With no position it waits, since the odds come first and may yet bring an exact count. */
function RoughCount({ position }: { readonly position: Position | null }): VNode {
  const { value, busy } = useAnswer(clerk, "count", position && [position]);
  if (!value) return <p class="muted">{t(busy || !position ? adviserWords.counting : adviserWords.uncounted)}</p>;
  const notation = value.layouts < 1e18 ? "compact" : "scientific";
  const layouts = formatNumber(value.layouts, { notation, compactDisplay: "long", maximumSignificantDigits: 2 });
  const error = formatPercent(Math.max(value.standardError / value.layouts, 0.01));
  return <p>{t(adviserWords.roughCount, { layouts, error })}</p>;
}

interface HistoryProps {
  readonly position: Position;
  readonly onEdit: (index: number) => void;
}

/** Every answer, the latest first. Each opens for editing. */
export function History({ position: { rules, turns }, onEdit }: HistoryProps): VNode | null {
  if (turns.length === 0) return null;
  return (
    <section class="adviser-history">
      <h2>{t(adviserWords.history)}</h2>
      <ol>
        {[...turns.entries()].reverse().map(([index, turn]) => (
          <li key={index}>
            <button type="button" title={t(adviserWords.editTurn, { turn: index + 1 })} onClick={() => onEdit(index)}>
              <span class="muted">{index + 1}.</span>{" "}
              <span class="adviser-turn">
                <b>{named(rules, turn.cells)}</b> <span>{answerText(turn)}</span>
              </span>
              <Icon name="pencil" />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
