// A browser's worth of classic games against the computer, as the page stores them.
import { createRandom } from "../core/random.js";
import { formatRecord } from "../core/record.js";
import { fire, newGame, placeFleet, placeFleets, toRecord } from "../sea/index.js";
import { PRESETS } from "../sea/presets.js";

const DISTINCT = 8;

/** Both sides fire at random to the end. */
function played(seed) {
  const rules = PRESETS.classic;
  const random = createRandom(seed);
  let game = newGame(rules);
  for (const seat of [0, 1]) game = placeFleet(game, seat, placeFleets(rules, "uniform", random, 1)[0]);
  const unfired = [0, 1].map(() => random.shuffled([...Array(100).keys()]));
  const opening = game;
  while (game.phase !== "over") game = fire(game, game.toMove, [unfired[game.toMove].pop()]);
  return { opening, game };
}

/** The texts of `count` games, by key, the latest last. Every tenth is unfinished, and the others have results. */
export function playedGames(count) {
  const samples = Array.from({ length: DISTINCT }, (_, seed) => played(seed));
  const items = {};
  for (let index = 0; index < count; index++) {
    const [id, updated, finished] = [`g${index}`, 1_700_000_000_000 + index * 60_000, index % 10 !== 0];
    const { opening, game } = samples[index % DISTINCT];
    const text = formatRecord(toRecord(finished ? game : opening, { players: [{}, { level: "cadet" }], seed: index }));
    items[`game:${id}`] = text;
    items[`beside:${id}:updated`] = String(updated);
    items[`beside:${id}:notes-0`] = JSON.stringify({ pencil: [[0, "ship"]] });
    if (!finished) continue;
    const result = {
      game: "sea",
      rules: "classic",
      level: "cadet",
      won: game.winner === 0,
      helped: false,
      ended: updated,
    };
    items[`beside:${id}:finished`] = `${text.length}@${updated}`;
    items[`result:${id}`] = JSON.stringify(result);
  }
  return items;
}

export const backupOf = (items) => Buffer.from(JSON.stringify({ kletka: "backup", version: 1, items }));
