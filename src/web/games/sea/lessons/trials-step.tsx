import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { oddsLesson as words } from "../../../../i18n/web/sea-lessons/odds.js";
import { emptyPosition } from "../../../../sea/position.js";
import { PRESETS } from "../../../../sea/presets.js";
import { formatNumber, formatPercent, t } from "../../../kit/settings.js";
import { Button, Segmented } from "../../../kit/ui/controls.js";
import { ErrorText, Progress } from "../../../kit/ui/notices.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { Feedback } from "../../../problems/step.js";
import { named } from "../named.js";
import { shipsAt } from "../tasks/boards.js";
import { Counters, SeaStep, useGroups } from "../tasks/parts.js";
import { engine } from "./engine.js";
import { ONE_DESTROYER, TWO_DESTROYERS } from "./odds-boards.js";

const { classic } = PRESETS;
const BOARDS = [
  { name: words.oneShip, rules: ONE_DESTROYER, watched: "a1 b1 b2" },
  { name: words.twoShips, rules: TWO_DESTROYERS, watched: "a1 b1 b2" },
  { name: words.wholeFleet, rules: classic, watched: "a1 c1 e5" },
];
const SIZES = [10, 100, 1000];

/** Each run starts afresh, so that two runs of one size can be compared. */
export function RandomTrials(): VNode {
  const [[[board = 0] = [], sizesTried = []], save] = useGroups(classic);
  const [run, setRun] = useState<{ size: number; seed: number } | null>(null);
  const { rules, watched } = BOARDS[board] ?? BOARDS[0]!;
  const exact = useAnswer(engine, "lessonOdds", [emptyPosition(rules)]).value?.chances;
  const { value: trials, error, busy } = useAnswer(engine, "throwFleets", run && [rules, run.size, run.seed]);
  const shares = trials?.counts.map((count) => count / trials.kept);
  const gap = shares && exact && Math.max(...shares.map((share, cell) => Math.abs(share - exact[cell]!)));
  const solved = SIZES.every((_, index) => sizesTried.includes(index));
  const start = (index: number): void => {
    setRun({ size: SIZES[index]!, seed: crypto.getRandomValues(new Uint32Array(1))[0]! });
    save([board], [...new Set([...sizesTried, index])]);
  };
  const percent = (chance: number | undefined): string => (chance === undefined ? "…" : formatPercent(chance, 1));
  return (
    <SeaStep
      text={t(words.trialsText)}
      task={t(words.trialsTask)}
      drawing={{ board: rules, heat: shares }}
      solved={solved}
      actions={SIZES.map((size, index) => (
        <Button key={size} icon="shuffle" onClick={() => start(index)}>
          {formatNumber(size)}
        </Button>
      ))}
    >
      <Segmented
        hideLabel
        label={t(words.board)}
        value={board}
        options={BOARDS.map(({ name }, value) => ({ value, label: t(name) }))}
        onChange={(chosen) => save([chosen], sizesTried)}
      />
      <ErrorText error={error} />
      {busy && <Progress label={t(words.throwing)} />}
      {run && (
        <>
          <Counters
            items={[
              [t(words.throws), trials?.throws],
              [t(words.kept), trials?.kept],
            ]}
          />
          <table class="odds-compared">
            <thead>
              <tr>
                {[words.cell, words.inTrials, words.exact].map((heading) => (
                  <th key={heading.en} scope="col">
                    {t(heading)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shipsAt(rules, watched)[0]!.map((cell) => (
                <tr key={cell}>
                  <th scope="row">{named(rules, cell)}</th>
                  <td>{percent(shares?.[cell])}</td>
                  <td>{percent(exact?.[cell])}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      {gap !== undefined && <Feedback text={t(words.gap, { points: Math.round(1000 * gap) / 10 })} />}
      {solved && <p class="note good">{t(words.trialsDone)}</p>}
    </SeaStep>
  );
}
