import type { VNode } from "preact";
import { levelNames, presetNames } from "../../../../i18n/sea.js";
import type { Message } from "../../../../i18n/translate.js";
import { playWords } from "../../../../i18n/web/play.js";
import { progressWords } from "../../../../i18n/web/progress.js";
import { shell } from "../../../../i18n/web/shell.js";
import { LEVELS, type Level, STYLE_OF_LEVEL } from "../../../../sea/players/player.js";
import { PRESET_NAMES } from "../../../../sea/presets.js";
import { parseRules } from "../../../../sea/rules-file.js";
import { dailyResults } from "../../../kit/history/daily.js";
import type { GameResult } from "../../../kit/history/results.js";
import { RecentForm, type ResultsProps, Score, useOneRules } from "../../../kit/history/scores.js";
import { formatNumber, t } from "../../../kit/settings.js";
import { rulesName } from "../rules/choices.js";
import { levelShots, type ShotTally } from "./level-shots.js";
import { type MeanShots, meanShots } from "./mean-shots.js";
import { Trend } from "./trend.js";

const shotsOf = (results: readonly GameResult[]): number[] => results.flatMap(({ shots }) => shots ?? []);
const tenths = (value: number): string => formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

function nameOf(rules: string): string {
  const preset = PRESET_NAMES.find((name) => name === rules);
  try {
    return preset ? t(presetNames[preset]) : rulesName(parseRules(rules));
  } catch {
    return t(presetNames.custom);
  }
}

export function SeaProgress({ results: all, helped }: ResultsProps & { readonly helped: boolean }): VNode | null {
  const { rules, results, picker } = useOneRules(all, "classic", nameOf);
  const daily = !helped && rules === "classic" ? dailyResults().filter(({ part }) => part === "fleet") : [];
  if (all.length + daily.length === 0) return null;
  const levels = levelShots(rules);
  const isRandom = ({ level }: GameResult): boolean => STYLE_OF_LEVEL[level as Level] === "uniform";
  const rowOf = (name: Message, hunts: Parameters<typeof meanShots>[0]): Ranked[] => {
    const tally = meanShots(hunts);
    return tally ? [{ name: t(name), isMine: true, ...tally }] : [];
  };
  const ranked = [
    ...rowOf(progressWords.myGames, results.filter(isRandom)),
    ...rowOf(
      progressWords.myDaily,
      daily.map(({ score }) => ({ shots: score })),
    ),
    ...LEVELS.flatMap((level) => (levels ? [{ name: t(levelNames[level]), isMine: false, ...levels[level] }] : [])),
  ].sort((a, b) => a.mean - b.mean);
  // Admiral hides its fleets better, so those do not compare with the rest.
  const rows = [
    ...ranked,
    ...rowOf(
      progressWords.myHardGames,
      results.filter((result) => !isRandom(result)),
    ),
  ];
  const isWhole = results.every(({ shots }) => shots);
  return (
    <section class="card stack">
      <div class="page-head">
        <h2>{t(shell.sea)}</h2>
        {picker}
      </div>
      {results.length > 0 && <AgainstLevels results={results} />}
      <RecentForm results={results} />
      {rows.length > 0 && (
        <details open={results.length === 0}>
          <summary>{t(progressWords.compare)}</summary>
          <div class="stack">
            <Ranking rows={rows} />
            {levels && <p class="muted small">{t(progressWords.aboutShots)}</p>}
            {!isWhole && <p class="muted small">{t(progressWords.aboutUnfinished)}</p>}
          </div>
        </details>
      )}
      <Trend
        title={t(progressWords.trendOfSunk)}
        shots={shotsOf(results)}
        admiral={isWhole && results.every(isRandom) ? levels?.admiral.mean : undefined}
      />
    </section>
  );
}

function AgainstLevels({ results }: ResultsProps): VNode {
  return (
    <table class="progress-table">
      <thead>
        <tr>
          <th scope="col">{t(playWords.opponent)}</th>
          <th scope="col">{t(progressWords.score)}</th>
          <th scope="col">{t(progressWords.quickest)}</th>
        </tr>
      </thead>
      <tbody>
        {LEVELS.map((level) => {
          const met = results.filter((result) => result.level === level);
          const shots = shotsOf(met);
          return (
            <tr key={level}>
              <th scope="row">{t(levelNames[level])}</th>
              <Score results={met} />
              {shots.length > 0 ? <td>{Math.min(...shots)}</td> : <td class="muted">—</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

const SIGNS = { exact: "", estimated: "≈\u00a0", "at-least": "≥\u00a0" };

type Ranked = ShotTally & Partial<MeanShots> & { readonly name: string; readonly isMine: boolean };

function Ranking({ rows }: { readonly rows: readonly Ranked[] }): VNode {
  return (
    <table class="progress-table">
      <caption>{t(progressWords.shotsToSink)}</caption>
      <thead>
        <tr>
          {[progressWords.who, progressWords.mean, progressWords.best, progressWords.games].map((words) => (
            <th key={words.en} scope="col">
              {t(words)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, isMine, kind = "exact", mean, standardError, min, games }) => (
          <tr key={name} class={isMine ? "mine" : undefined}>
            <th scope="row">{name}</th>
            <td>
              {SIGNS[kind] + tenths(mean)}
              {standardError !== null && <small>{`\u00a0±\u00a0${tenths(standardError)}`}</small>}
            </td>
            <td>{min}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
