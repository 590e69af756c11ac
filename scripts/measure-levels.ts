// Measures the levels for the progress page, into src/web/games/sea/progress/level-shots.json. Run it after changing a level:
// `npx tsx scripts/measure-levels.ts classic hasbro`. A preset takes a few minutes, and the others keep their figures.

import { readFileSync, writeFileSync } from "node:fs";
import { createRandom } from "../src/core/random.js";
import { sinkFleet } from "../src/sea/arena/play.js";
import { summaryOf } from "../src/sea/arena/statistics.js";
import { shooterFor } from "../src/sea/players/levels.js";
import { placerFor } from "../src/sea/players/placers.js";
import { LEVELS } from "../src/sea/players/player.js";
import { type PresetName, presetRules } from "../src/sea/presets.js";

const GAMES = 200;
const SEED = 2027;
const FILE = new URL("../src/web/games/sea/progress/level-shots.json", import.meta.url);

const rounded = (value: number): number => Number(value.toFixed(2));

for (const preset of process.argv.slice(2)) {
  const rules = presetRules(preset as PresetName);
  const fleets = Array.from({ length: GAMES }, (_, game) => placerFor("uniform")(rules, createRandom(SEED, game)));
  const levels = LEVELS.map((level) => {
    const shots = fleets.map((fleet, game) => sinkFleet(rules, fleet, shooterFor(level), { seed: SEED, game }).shots);
    const { games, min, mean, standardError } = summaryOf(shots);
    console.log(preset, level, rounded(mean));
    return [level, { games, min, mean: rounded(mean), standardError: rounded(standardError!) }];
  });
  const measured = { ...JSON.parse(readFileSync(FILE, "utf8")), [preset]: Object.fromEntries(levels) };
  writeFileSync(FILE, `${JSON.stringify(measured, null, 2)}\n`);
}
