import { KletkaError } from "../../core/errors.js";
import type { RecordDetails } from "../../core/record.js";
import { newGame } from "../../hunt/game.js";
import { LEVELS, type Level, parseLevel } from "../../hunt/opponent/levels.js";
import { parseRecord, toRecord } from "../../hunt/record.js";
import { otherSide, SIDES, type Side } from "../../hunt/rules.js";
import { huntPlay } from "../../i18n/hunt-play.js";
import { huntTerminal } from "../../i18n/hunt-terminal.js";
import { HuntBot } from "../../node/arena/hunt-bot.js";
import { Lane } from "../../node/arena/pool.js";
import type { Command } from "../command.js";
import { choiceOption, textOption } from "../options.js";
import { SAVING_OPTIONS, SavedGame } from "../saved-game.js";
import { BOT_OPTIONS, botOption, exitOnSignals } from "../sea/bots.js";
import { HuntDialogue } from "./dialogue.js";
import { GAME_OPTION, gameOption } from "./options.js";
import { Presenter } from "./presenter.js";

export const command: Command = {
  summary: huntPlay.summary,
  options: {
    ...GAME_OPTION,
    "--side <side>": huntPlay.side,
    "--level <level>": huntPlay.level,
    "--bot <command>": huntPlay.bot,
    ...BOT_OPTIONS,
    "--from <position>": huntTerminal.from,
    "--hints": huntPlay.hints,
    ...SAVING_OPTIONS,
  },
  pictures: "latest",
  examples: ["kletka hunt play", "kletka hunt play --game wolf-and-sheep --side black --level club"],

  async run(context): Promise<void> {
    const { options, out } = context;
    const named = botOption(context);
    const saved = new SavedGame(
      context,
      "hunt",
      `kletka hunt play${named ? ` --bot ${JSON.stringify(named.entrant.command)}` : ""}`,
    );
    const resumed = saved.resume(parseRecord);
    const clash = resumed && ["game", "from"].find((name) => options[name] !== undefined);
    if (clash) throw new KletkaError("hunt-resumed-as-saved", { option: `--${clash}` });

    const show = new Presenter(out, resumed?.game.rules ?? gameOption({ options, out }));
    const game = resumed?.game ?? newGame(show.rules, show.readPosition(textOption(options, "from")));
    const computer = computerIn(resumed?.details);
    const side = choiceOption(options, "side", SIDES) ?? otherSide(computer.side);
    const level =
      choiceOption(options, "level", LEVELS) ??
      (computer.level === undefined ? usualLevel(show) : parseLevel(computer.level));
    const seed = resumed?.details.seed ?? context.seed;
    const hints = options.hints === true;
    if ((level === "perfect" && !named) || (hints && show.hasTable())) show.solution();

    const players = SIDES.map((seat) => (seat === side ? {} : named ? { name: named.name } : { level }));
    const details = { ...resumed?.details, players, seed };
    // A game with no moves is not worth a file of its own, unless one was asked for.
    if (options.save || (resumed && !game.outcome)) saved.keep(toRecord(game, details), game.outcome !== null);
    const lane = new Lane();
    if (named) exitOnSignals(out);
    const bot = named && {
      name: named.name,
      player: new HuntBot(lane, named.entrant, show.rules, otherSide(side), seed),
    };
    await new HuntDialogue({ out, show, saved, details, side, level, seed, hints, bot }, game)
      .play()
      .finally(() => lane.close());
    saved.signOff();
  },
};

const usualLevel = (show: Presenter): Level => (show.hasTable() ? "perfect" : "master");

function computerIn(details: RecordDetails | undefined): { side: Side; level: string | undefined } {
  const [white, black] = SIDES.map((_, seat) => details?.players?.[seat]);
  // A bot has a name and no level.
  const isWhite = white?.level !== undefined || (white?.name !== undefined && !black?.level && !black?.name);
  return isWhite ? { side: "white", level: white.level } : { side: "black", level: black?.level };
}
