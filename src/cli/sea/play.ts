import { excerpt, KletkaError } from "../../core/errors.js";
import { parseJson } from "../../core/json.js";
import { createRandom } from "../../core/random.js";
import type { RecordDetails } from "../../core/record.js";
import { otherSeat, SEATS, type Seat } from "../../core/seat.js";
import { playText } from "../../i18n/sea-dialogue.js";
import { profileTerminal } from "../../i18n/sea-profile.js";
import { newGame } from "../../sea/game.js";
import { checkFleetFits } from "../../sea/odds/layouts.js";
import { LEVELS, type Level, STYLES } from "../../sea/players/player.js";
import { fromRecord } from "../../sea/record.js";
import type { Command, Context } from "../command.js";
import { choiceOption, textOption } from "../options.js";
import { Prompt } from "../prompt.js";
import { SAVING_OPTIONS, SavedGame } from "../saved-game.js";
import { Battle } from "./battle.js";
import { admiralsMemory } from "./memory.js";
import { FLEET_OPTIONS, LEVEL_OPTION, levelOption, readFleetFile, rulesOption } from "./options.js";

export const command: Command = {
  summary: playText.summary,
  options: {
    ...FLEET_OPTIONS,
    ...LEVEL_OPTION,
    "--fleet <file>": playText.fleet,
    "--style <style>": playText.style,
    "--first <who>": playText.first,
    "--learn": profileTerminal.learn,
    ...SAVING_OPTIONS,
  },
  pictures: "latest",
  examples: [
    "kletka sea play",
    "kletka sea play --level cadet --rules salvo-3 --fleet fleet.txt",
    "kletka sea play --resume",
  ],
  async run(context: Context): Promise<void> {
    const { options, out } = context;
    const saved = new SavedGame(context, "sea", "kletka sea play");
    const resumed = saved.resume((text) => fromRecord(parseJson(text)));
    const rules = rulesOption(context, resumed?.game.rules);
    const style = choiceOption(options, "style", STYLES) ?? "uniform";
    const fleetFile = textOption(options, "fleet");
    const fleet = fleetFile === undefined ? undefined : readFleetFile(context, rules, fleetFile);
    if (!fleet && !resumed) checkFleetFits(rules);

    const { players = [{}, {}], seed = context.seed } = resumed?.details ?? {};
    const computer: Seat = players[0]?.level !== undefined && players[1]?.level === undefined ? 0 : 1;
    const level = levelOption(context, options.level ? undefined : recordedLevel(players[computer]?.level));
    const seated = SEATS.map((seat) => (seat === computer ? { ...players[seat], level } : { ...players[seat] }));
    const memory = admiralsMemory(context, rules, level, resumed?.details);
    const details: RecordDetails = { ...resumed?.details, players: seated, seed, profileAt: memory.profileAt };
    const game = resumed?.game ?? newGame(rules, firstSeat(context));

    const prompt = new Prompt(out);
    try {
      await new Battle({ out, prompt, saved, level, seed, details, memory, you: otherSeat(computer) }, game).run(
        fleet ?? style,
      );
    } finally {
      prompt.close();
      saved.signOff();
    }
  },
};

function recordedLevel(name: string | undefined): Level | undefined {
  const level = LEVELS.find((known) => known === name);
  if (name === undefined || level) return level;
  throw new KletkaError("unknown-level", { name: excerpt(name), choices: LEVELS.join(", ") });
}

function firstSeat({ options, seed }: Context): Seat {
  const first = choiceOption(options, "first", ["you", "computer", "random"]);
  if (first === "random") return createRandom(seed, "first").pick([0, 1]);
  return first === "computer" ? 1 : 0;
}
