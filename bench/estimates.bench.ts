// The odds of salvo and Hasbro positions from real play, with the default budget and with a computer player's.
import { readFileSync } from "node:fs";
import { DEFAULT_BUDGET } from "../src/core/budget.js";
import { parsePosition } from "../src/sea/notation/position.js";
import type { Odds } from "../src/sea/odds/types.js";
import type { Position } from "../src/sea/position.js";
import { PRESETS, type PresetName } from "../src/sea/presets.js";
import { median, timed } from "./tools.js";

// The built engine is timed, since that is what users run.
const { odds }: typeof import("../src/sea/index.js") = await import("kletka/sea");

const TARGET_ERROR = 0.01;
const SMALL_SHARE = 50;
const saved: { preset: PresetName; turnsInGame: number; lines: string[] }[] = JSON.parse(
  readFileSync(new URL("estimate-positions.json", import.meta.url), "utf8"),
);

function oddsWithin(position: Position, work: number): Odds | null {
  try {
    return odds(position, { budget: { work } });
  } catch (error) {
    // The built engine's errors are of its own class.
    if ((error as { code?: string }).code === "out-of-budget") return null;
    throw error;
  }
}

const errorText = (found: Odds | null): string =>
  !found ? "none" : found.exact ? "exact" : found.standardError.toFixed(4);

console.log(
  `One run a position. "error" is the stated standard error; "small" is that with 1/${SMALL_SHARE} of the work.`,
);
console.log("preset        turn   method          ms   error   small");
const runs = saved.map(({ preset, turnsInGame, lines }) => {
  const position = parsePosition(PRESETS[preset], lines.join("\n"));
  const small = oddsWithin(position, DEFAULT_BUDGET.work / SMALL_SHARE);
  const { result: full, ms } = timed(() => oddsWithin(position, DEFAULT_BUDGET.work));
  const turn = `${lines.length}/${turnsInGame}`;
  const figures = [ms.toFixed(0), errorText(full), errorText(small)].map((figure) => figure.padStart(8));
  console.log(
    `${preset.padEnd(12)}${turn.padStart(6)}   ${(full?.method ?? "").padEnd(11).slice(0, 11)}${figures.join("").slice(1)}`,
  );
  return { full, small, ms };
});

const good = runs.filter(({ full }) => full && full.standardError <= TARGET_ERROR);
const estimates = runs.filter(({ full }) => !full?.exact);
console.log(
  `Error at most ${TARGET_ERROR}: ${good.length} of ${runs.length}, ${((100 * good.length) / runs.length).toFixed(0)}% ` +
    `(target: at least 85%). ${runs.length - estimates.length} are exact; of the ${estimates.length} estimates alone, ` +
    `${estimates.filter((run) => good.includes(run)).length} meet it.`,
);
console.log(
  `An estimate takes a median of ${median(estimates.map(({ ms }) => ms)).toFixed(0)} ms, and the slowest call ` +
    `${Math.max(...runs.map(({ ms }) => ms)).toFixed(0)} ms (target: about 2000).`,
);

// The full run is exact or about seven times finer, so it shows whether the small one states its error truly.
const within = runs.flatMap(({ full, small }) => {
  if (!full || !small || small.exact) return [];
  const bound = 2 * Math.hypot(small.standardError, full.standardError);
  return small.chances.map((chance, cell) => Math.abs(chance - full.chances[cell]!) <= bound);
});
console.log(
  `With the small budget, ${runs.filter(({ small }) => small).length} of ${runs.length} give odds, and ` +
    `${((100 * within.filter(Boolean).length) / within.length).toFixed(1)}% of ${within.length} estimated cells lie ` +
    "within two stated errors of the full run (target: at least 95%).",
);
