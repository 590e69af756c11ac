import { KletkaError } from "../../core/errors.js";
import { parseJson } from "../../core/json.js";
import { adviseText } from "../../i18n/sea-dialogue.js";
import { profileTerminal } from "../../i18n/sea-profile.js";
import { replayNotes } from "../../sea/advice/notes.js";
import { checkFleetFits, checkLayoutFits } from "../../sea/odds/layouts.js";
import type { Command, Context } from "../command.js";
import { textOption } from "../options.js";
import { Prompt } from "../prompt.js";
import { SAVING_OPTIONS, SavedGame } from "../saved-game.js";
import { Adviser } from "./adviser.js";
import { onWrittenPosition } from "./contradiction.js";
import { rivalsMemory } from "./memory.js";
import { LEVEL_OPTION, levelOption, POSITION_OPTIONS, readPositionFile, rulesOption } from "./options.js";

export const command: Command = {
  summary: adviseText.summary,
  args: { "[file]": adviseText.file },
  options: { ...POSITION_OPTIONS, ...LEVEL_OPTION, "--rival <name>": profileTerminal.fileUnder, ...SAVING_OPTIONS },
  pictures: "latest",
  examples: [
    "kletka sea advise",
    "kletka sea advise --rival Masha",
    "kletka sea advise position.txt --save masha.json",
    "kletka sea advise --resume masha.json",
  ],
  async run(context: Context): Promise<void> {
    const { args, options, out } = context;
    const [file] = args;
    if (file !== undefined && options.resume) throw new KletkaError("position-and-resume");
    const level = levelOption(context);
    const saved = new SavedGame(context, "sea-notes", "kletka sea advise");
    const resumed = saved.resume((text) => replayNotes(parseJson(text)));
    const rules = rulesOption(context, resumed?.position.rules);
    const written = resumed ? { ...resumed, turnPlaces: [], cellPlaces: [] } : readPositionFile(context, rules, file);
    checkFleetFits(written.position.rules);
    const source = file ?? textOption(options, "resume");
    onWrittenPosition(out, written, source, () => checkLayoutFits(written.position));

    const memory = rivalsMemory(context, written.position.rules, resumed?.details);
    const details = { seed: context.seed, ...resumed?.details, rival: memory.rival, profileAt: memory.profileAt };
    const prompt = new Prompt(out);
    try {
      const adviser = new Adviser({ out, prompt, saved, level, details, memory }, written.position);
      if (options.save || options.rival || resumed) adviser.save();
      await adviser.run();
    } finally {
      prompt.close();
      saved.signOff();
    }
  },
};
