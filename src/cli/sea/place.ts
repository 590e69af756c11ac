import { createRandom } from "../../core/random.js";
import { placeText } from "../../i18n/sea-terminal.js";
import { formatFleet } from "../../sea/notation/clean-grid.js";
import { placeFleets } from "../../sea/players/placers.js";
import { STYLES } from "../../sea/players/player.js";
import type { Command, Context } from "../command.js";
import { choiceOption, numberOption } from "../options.js";
import { drawFleet } from "./board.js";
import { rulesOption, SEA_OPTIONS } from "./options.js";

const MOST_FLEETS = 1_000_000;

/** Fleets are much cheaper many at a time, and a batch this size still takes little memory. */
const BATCH = 10_000;

export const command: Command = {
  summary: placeText.summary,
  options: { ...SEA_OPTIONS, "--style <style>": placeText.style, "--count <n>": placeText.count },
  pictures: "all",
  examples: ["kletka sea place", "kletka sea place --style admiral --count 3 --json"],
  run(context: Context): void {
    const { options, out, seed } = context;
    const rules = rulesOption(context);
    const style = choiceOption(options, "style", STYLES) ?? "uniform";
    const count = numberOption(options, "count", 1, MOST_FLEETS) ?? 1;
    const random = createRandom(seed, "place");
    for (let made = 0; made < count; ) {
      for (const fleet of placeFleets(rules, style, random, Math.min(count - made, BATCH))) {
        const gap = made++ > 0 ? [""] : [];
        out.result({ grid: formatFleet(rules, fleet) }, () => [...gap, ...drawFleet(out, rules, fleet)]);
      }
    }
  },
};
