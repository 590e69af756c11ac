// Regenerates src/web/history/level-shots.json, the levels' figures on the progress page:
// `npx tsx scripts/measure-levels.ts`. Run it after changing a level. It takes a few minutes.

import { writeFileSync } from "node:fs";
import { createRandom } from "../src/core/random.js";
import { sinkFleet } from "../src/sea/arena/play.js";
import { summaryOf } from "../src/sea/arena/statistics.js";
import { shooterFor } from "../src/sea/players/levels.js";
import { placerFor } from "../src/sea/players/placers.js";
import { LEVELS } from "../src/sea/players/player.js";
import { PRESETS } from "../src/sea/presets.js";

const GAMES = 300;
const SEED = 2027;

const rounded = (value: number): number => Number(value.toFixed(2));

const measured = (["classic", "hasbro", "gamepigeon-8", "gamepigeon-9", "endgame-5"] as const).map((preset) => {
  const rules = PRESETS[preset];
  const fleets = Array.from({ length: GAMES }, (_, game) => placerFor("uniform")(rules, createRandom(SEED, game)));
  const levels = LEVELS.map((level) => {
    const shots = fleets.map((fleet, game) => sinkFleet(rules, fleet, shooterFor(level), { seed: SEED, game }).shots);
    const { games, min, mean, standardError } = summaryOf(shots);
    console.log(preset, level, rounded(mean));
    return [level, { games, min, mean: rounded(mean), standardError: rounded(standardError!) }];
  });
  return [preset, Object.fromEntries(levels)];
});

const file = new URL("../src/web/history/level-shots.json", import.meta.url);
writeFileSync(file, `${JSON.stringify(Object.fromEntries(measured), null, 2)}\n`);
