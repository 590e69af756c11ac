import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { progressWords } from "../../../i18n/web/progress.js";
import { t } from "../settings.js";
import { Select } from "../ui/controls.js";
import type { GameResult } from "./results.js";
import "./scores.css";

const GAMES_IN_FORM = 20;

export interface ResultsProps {
  /** The earliest first. */
  readonly results: readonly GameResult[];
}

/** Narrows the results to one set of rules, at first the latest played. Scores under different rules do not compare. */
export function useOneRules(
  all: readonly GameResult[],
  usual: string,
  nameOf: (rules: string) => string,
): ResultsProps & { readonly rules: string; readonly picker: VNode } {
  const [chosen, setChosen] = useState<string | null>(null);
  const played = [...new Set([...all.map(({ rules }) => rules).reverse(), usual])];
  const rules = played.find((known) => known === chosen) ?? played[0]!;
  const options = played.map((value) => ({ value, label: nameOf(value) }));
  return {
    rules,
    results: all.filter((result) => result.rules === rules),
    picker:
      played.length > 1 ? (
        <Select label={t(progressWords.rules)} hideLabel value={rules} options={options} onChange={setChosen} />
      ) : (
        <span class="muted">{nameOf(rules)}</span>
      ),
  };
}

/** A table's cell of wins and losses, over a bar that shows their shares. */
export function Score({ results }: ResultsProps): VNode {
  if (results.length === 0) return <td class="muted">—</td>;
  const won = results.filter((result) => result.won).length;
  return (
    <td class="progress-score" style={{ "--share": `${(100 * won) / results.length}%` }}>
      {won} : {results.length - won}
    </td>
  );
}

/** The latest results, as a row of ticks and crosses. */
export function RecentForm({ results }: ResultsProps): VNode | null {
  const latest = results.slice(-GAMES_IN_FORM);
  if (latest.length === 0) return null;
  const summary = t(progressWords.form, { count: latest.length, won: latest.filter(({ won }) => won).length });
  return (
    <div>
      <p class="small">{summary}</p>
      <div class="progress-form" aria-hidden="true">
        {latest.map(({ won }, index) => (
          <i key={index} class={won ? "won" : undefined}>
            {won ? "✓" : "×"}
          </i>
        ))}
      </div>
    </div>
  );
}
