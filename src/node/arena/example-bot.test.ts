import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { PRESETS } from "../../sea/presets.js";
import { createRules } from "../../sea/rules-file.js";
import { python } from "../../testing/python.js";
import { playDuel } from "./games.js";
import { Lane } from "./pool.js";

test.skipIf(!python)("the example bot plays whole games legally under every preset, and with odd shapes", async () => {
  const command = `${python} "${fileURLToPath(new URL("../../../examples/bot.py", import.meta.url))}"`;
  const bots = [0, 1].map(() => ({ command, timeout: 60_000 }));
  const odd = createRules({ width: 7, height: 6, fleet: [3, [".#", "##"]], blocked: ["a1"], touching: "corners" });
  const lane = new Lane();
  try {
    for (const rules of new Set([...Object.values(PRESETS), odd])) {
      const { game, forfeit } = await playDuel(lane, rules, bots, { first: 0 });
      expect([forfeit, game.events.at(-1).type]).toEqual([null, "fire"]);
    }
  } finally {
    await lane.close();
  }
});
