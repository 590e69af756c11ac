import type { VNode } from "preact";
import { LEVELS } from "../../../hunt/opponent/levels.js";
import { DEFAULT_PRESET, PRESET_NAMES, presetRules } from "../../../hunt/presets.js";
import { SIDES } from "../../../hunt/rules.js";
import { hunt, huntLevels, huntPresets } from "../../../i18n/hunt.js";
import { playWords } from "../../../i18n/web/play.js";
import { progressWords } from "../../../i18n/web/progress.js";
import { shell } from "../../../i18n/web/shell.js";
import { RecentForm, type ResultsProps, Score, useOneRules } from "../../kit/history/scores.js";
import { t } from "../../kit/settings.js";
import type { GameProgress } from "../module.js";
import { wordsOn } from "./board/drawing.js";
import { huntResult } from "./result.js";
import { openHunt } from "./seated.js";

export default {
  matches: { resultOf: (id, record) => huntResult(id, openHunt(record)), Card: HuntProgress },
  daily: { good: progressWords.cleanHunts, isGood: ({ score }) => score === 0 },
} satisfies GameProgress;

const presetCalled = (rules: string) => PRESET_NAMES.find((name) => name === rules);

function nameOf(rules: string): string {
  const preset = presetCalled(rules);
  return t(preset ? huntPresets[preset] : hunt.ownGame);
}

function HuntProgress({ results: all }: ResultsProps): VNode | null {
  const { rules, results, picker } = useOneRules(all, DEFAULT_PRESET, nameOf);
  if (all.length === 0) return null;
  const tell = wordsOn(presetRules(presetCalled(rules)));
  return (
    <section class="card stack">
      <div class="page-head">
        <h2>{t(shell.hunt)}</h2>
        {picker}
      </div>
      <table class="progress-table">
        <caption>{t(progressWords.score)}</caption>
        <thead>
          <tr>
            <th scope="col">{t(playWords.opponent)}</th>
            {SIDES.map((side) => (
              <th key={side} scope="col">
                {tell(progressWords.asSide, { side })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((level) => (
            <tr key={level}>
              <th scope="row">{t(huntLevels[level])}</th>
              {SIDES.map((side) => (
                <Score key={side} results={results.filter((one) => one.level === level && one.side === side)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <RecentForm results={results} />
    </section>
  );
}
