import { availableParallelism } from "node:os";
import { KletkaError } from "../../core/errors.js";
import { arenaHelp, arenaText } from "../../i18n/arena.js";
import { presetNames } from "../../i18n/sea.js";
import { Arena } from "../../node/arena/arena.js";
import { LEAST_BUDGET } from "../../sea/arena/hardest.js";
import { checkFleetFits } from "../../sea/odds/layouts.js";
import { presetOf } from "../../sea/presets.js";
import type { Rules } from "../../sea/rules.js";
import type { Command, Context } from "../command.js";
import { numberOption, textOption } from "../options.js";
import { MOST_GAMES, readBots, readGames, readPlacers, readPlayers, readShooters } from "./arena-entrants.js";
import { ArenaLog } from "./arena-log.js";
import { type ArenaReport, type ArenaRun, duelReport, hardestReport, shootingReport } from "./arena-modes.js";
import { BOT_OPTIONS, exitOnSignals, type NamedBot } from "./bots.js";
import { FLEET_OPTIONS, rulesOption } from "./options.js";

const DEFAULT_GAMES = 100;
const DEFAULT_SEARCH = 1000;
const MOST_WORKERS = 256;

export const command: Command = {
  summary: arenaHelp.summary,
  options: {
    "--shooters <levels...>": arenaHelp.shooters,
    "--placers <styles...>": arenaHelp.placers,
    "--games <n>": arenaHelp.games,
    "--duel": arenaHelp.duel,
    "--hardest": arenaHelp.hardest,
    "--budget <games>": arenaHelp.budget,
    "--bot <command...>": arenaHelp.bot,
    ...BOT_OPTIONS,
    "--save <dir>": arenaHelp.save,
    "--workers <n>": arenaHelp.workers,
    "--timing": arenaHelp.timing,
    ...FLEET_OPTIONS,
  },
  pictures: "all",
  examples: [
    "kletka sea arena --shooters cadet,captain --games 500",
    'kletka sea arena --bot "python3 bot.py" --shooters captain --save games',
    "kletka sea arena --duel --shooters admiral,commodore",
    "kletka sea arena --hardest --shooters captain",
  ],

  async run(context): Promise<void> {
    const { options, out, seed } = context;
    const rules = rulesOption(context);
    const games = readGames(options, DEFAULT_GAMES);
    // A trace of several games at once is hard to follow.
    const workers = numberOption(options, "workers", 1, MOST_WORKERS) ?? (options.trace ? 1 : availableParallelism());
    const bots = readBots(context);
    const { names, play } = readMode(context, rules, bots);
    checkFleetFits(rules);

    const log = new ArenaLog(out, names, textOption(options, "save"));
    const arena = new Arena(rules, seed, workers, log);
    exitOnSignals(out);
    const report = await play({ arena, rules, games, out }).finally(() => arena.close());

    const timing = options.timing === true;
    const commands = bots.map(({ name, entrant }) => ({ name, command: entrant.command }));
    out.result({ rules, seed, games, bots: commands, ...report.data, ...log.data(timing) }, () => [
      out.t(arenaText.heading, { rules: out.t(presetNames[presetOf(rules) ?? "custom"]), games, seed: String(seed) }),
      ...commands.map((bot) => `${bot.name}: ${bot.command}`),
      ...report.lines,
      ...log.describe(timing),
    ]);
  },
};

function readMode(
  context: Context,
  rules: Rules,
  bots: readonly NamedBot[],
): { names: string[]; play: (run: ArenaRun) => Promise<ArenaReport> } {
  const { options } = context;
  const budget = numberOption(options, "budget", LEAST_BUDGET, MOST_GAMES);
  if (budget && !options.hardest) throw new KletkaError("option-needs", { option: "--budget", needed: "--hardest" });
  const clash = ["duel", "placers"].find((name) => options.hardest && options[name]);
  if (clash) throw new KletkaError("options-clash", { first: "--hardest", second: `--${clash}` });

  if (options.duel) {
    const players = readPlayers(options, bots);
    return { names: players.map(({ name }) => name), play: (run) => duelReport(run, players) };
  }
  const shooters = readShooters(options, bots);
  const names = shooters.map(({ name }) => name);
  if (options.hardest) return { names, play: (run) => hardestReport(run, shooters, budget ?? DEFAULT_SEARCH) };
  const placers = readPlacers(context, rules);
  return { names, play: (run) => shootingReport(run, shooters, placers) };
}
