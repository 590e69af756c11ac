// Writes estimate-positions.json. Run it with `node --import tsx bench/make-estimate-positions.ts`.
// Commodore plays uniform fleets. Each position is from a game of its own, and they are spaced from early to late.
// The file is a fixed yardstick: any change to the players makes this script play other games.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "../src/core/random.js";
import { playGame, sinkFleet } from "../src/sea/arena/play.js";
import { formatPosition } from "../src/sea/notation/position.js";
import { shooterFor } from "../src/sea/players/levels.js";
import { placerFor } from "../src/sea/players/placers.js";
import type { Turn } from "../src/sea/position.js";
import { PRESETS, type PresetName } from "../src/sea/presets.js";
import type { Rules } from "../src/sea/rules.js";

const SEED = 2026;
const GAMES = 10;
const player = { place: placerFor("uniform"), shoot: shooterFor("commodore") };

/** Salvos shrink only when somebody shoots back, so under "ships" every other game is the winner's side of a duel. */
function turnsOf(rules: Rules, game: number): readonly Turn[] {
  if (rules.salvo === "ships" && game % 2 === 1) {
    const duel = playGame(rules, [player, player], { seed: SEED, game });
    return duel.turns[duel.winner!];
  }
  return sinkFleet(rules, player.place(rules, createRandom(SEED, game)), player.shoot, { seed: SEED, game }).turns;
}

const positions = (["salvo-3", "salvo-ships", "hasbro"] satisfies PresetName[]).flatMap((preset) =>
  Array.from({ length: GAMES }, (_, game) => {
    const rules = PRESETS[preset];
    const turns = turnsOf(rules, game);
    const played = Math.ceil(((turns.length - 1) * (game + 0.5)) / GAMES);
    const lines = formatPosition({ rules, turns: turns.slice(0, played) })
      .trim()
      .split("\n");
    return { preset, turnsInGame: turns.length, lines };
  }),
);
writeFileSync(join(import.meta.dirname, "estimate-positions.json"), `${JSON.stringify(positions, null, 2)}\n`);
