import { at, KletkaError } from "../../core/errors.js";
import { checkSize } from "../../core/text.js";
import { botHelp } from "../../i18n/arena.js";
import { BotSession } from "../../sea/arena/bot-session.js";
import { learningAdmiral } from "../../sea/players/learner.js";
import { playerFor } from "../../sea/players/levels.js";
import type { Command } from "../command.js";
import { readLines } from "../input-lines.js";
import { LEVEL_OPTION, levelOption, rulesOption, SEA_OPTIONS } from "./options.js";

export const command: Command = {
  summary: botHelp.summary,
  options: { ...LEVEL_OPTION, "--learn": botHelp.learn, ...SEA_OPTIONS },
  examples: ["kletka sea bot --level captain", 'kletka sea arena --bot "kletka sea bot --level captain"'],

  async run(context): Promise<void> {
    const level = levelOption(context);
    const { learn } = context.options;
    if (learn && level !== "admiral")
      throw new KletkaError("option-needs", { option: "--learn", needed: "--level admiral" });
    const player = learn ? learningAdmiral() : playerFor(level);
    const session = new BotSession(player, rulesOption(context), context.seed);
    let line = 0;
    await readLines((text) => {
      const reply = at({ file: "-", line: ++line }, () => {
        checkSize(text.length);
        return session.receive(text);
      });
      if (reply) process.stdout.write(`${JSON.stringify(reply)}\n`);
    });
  },
};
