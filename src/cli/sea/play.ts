import { excerpt, KletkaError } from "../../core/errors.js";
import { parseJson } from "../../core/json.js";
import { createRandom } from "../../core/random.js";
import type { RecordDetails } from "../../core/record.js";
import { otherSeat, SEATS, type Seat } from "../../core/seat.js";
import { levelNames } from "../../i18n/sea.js";
import { playText } from "../../i18n/sea-dialogue.js";
import { profileTerminal } from "../../i18n/sea-profile.js";
import { GuestBot } from "../../node/arena/guest-bot.js";
import { Lane } from "../../node/arena/pool.js";
import { newGame } from "../../sea/game.js";
import { checkFleetFits } from "../../sea/odds/layouts.js";
import { LEVELS, type Level, STYLES } from "../../sea/players/player.js";
import { fromRecord } from "../../sea/record.js";
import { viewOf } from "../../sea/view.js";
import type { Command, Context } from "../command.js";
import { choiceOption, textOption } from "../options.js";
import { Prompt } from "../prompt.js";
import { SAVING_OPTIONS, SavedGame } from "../saved-game.js";
import { Battle } from "./battle.js";
import { BOT_OPTIONS, botOption, exitOnSignals } from "./bots.js";
import { admiralsMemory, NO_MEMORY } from "./memory.js";
import { FLEET_OPTIONS, LEVEL_OPTION, levelOption, readFleetFile, rulesOption } from "./options.js";

export const command: Command = {
  summary: playText.summary,
  options: {
    ...FLEET_OPTIONS,
    ...LEVEL_OPTION,
    "--bot <command>": playText.bot,
    ...BOT_OPTIONS,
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
    'kletka sea play --bot "python3 bot.py"',
    "kletka sea play --resume",
  ],
  async run(context: Context): Promise<void> {
    const { options, out } = context;
    const bot = botOption(context);
    // A saved game never holds a command, since opening a file must not run one.
    const saved = new SavedGame(
      context,
      "sea",
      `kletka sea play${bot ? ` --bot ${JSON.stringify(bot.entrant.command)}` : ""}`,
    );
    const resumed = saved.resume((text) => fromRecord(parseJson(text)));
    const rules = rulesOption(context, resumed?.game.rules);
    const style = choiceOption(options, "style", STYLES) ?? "uniform";
    const fleetFile = textOption(options, "fleet");
    const fleet = fleetFile === undefined ? undefined : readFleetFile(context, rules, fleetFile);
    if (!fleet && !resumed) checkFleetFits(rules);

    const { players = [{}, {}], seed = context.seed } = resumed?.details ?? {};
    const computer: Seat = players[0]?.level !== undefined && players[1]?.level === undefined ? 0 : 1;
    const level = levelOption(context, options.level ? undefined : recordedLevel(players[computer]?.level));
    const opponent = bot ? { name: bot.name } : { ...players[computer], level };
    const seated = SEATS.map((seat) => (seat === computer ? opponent : { ...players[seat] }));
    if (bot && options.learn) throw new KletkaError("options-clash", { first: "--learn", second: "--bot" });
    const memory = bot ? NO_MEMORY : admiralsMemory(context, rules, level, resumed?.details);
    const details: RecordDetails = { ...resumed?.details, players: seated, seed, profileAt: memory.profileAt };
    const game = resumed?.game ?? newGame(rules, firstSeat(context));

    const [prompt, lane] = [new Prompt(out), new Lane()];
    const place = { seed, seat: computer, first: game.first === computer };
    const guest = bot && game.phase !== "over" ? new GuestBot(lane, bot.entrant, rules, place) : undefined;
    const name = bot?.name ?? out.t(levelNames[level]);
    if (guest) exitOnSignals(out);
    try {
      // A bot that cannot start, or cannot go on with this game, is found out before anything is saved.
      await guest?.place();
      await guest?.follow(viewOf(game, computer));
      const sitting = {
        out,
        prompt,
        saved,
        level,
        bot: guest,
        opponent: name,
        seed,
        details,
        memory,
        you: otherSeat(computer),
      };
      await new Battle(sitting, game).run(fleet ?? style);
    } finally {
      prompt.close();
      saved.signOff();
      await lane.close();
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
