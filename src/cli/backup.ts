import { resolve } from "node:path";
import { backupWords, serve } from "../i18n/serve.js";
import { dataFolder } from "../node/files.js";
import { backUp } from "../server/store/backup.js";
import type { Command } from "./command.js";
import { textOption } from "./options.js";

export const command: Command = {
  summary: backupWords.summary,
  args: { "<file>": backupWords.file },
  options: { "--data <dir>": serve.data },
  examples: ["kletka backup kletka-backup.db"],

  run({ args: [file = ""], options, out }): void {
    const games = backUp(resolve(textOption(options, "data") ?? dataFolder()), resolve(file));
    out.result({ file: resolve(file), games }, () => out.t(backupWords.done, { file, games }));
  },
};
