import { checkText } from "../../i18n/sea-terminal.js";
import type { Command, Context } from "../command.js";
import { drawFleet } from "./board.js";
import { FLEET_OPTIONS, readFleetFile, rulesOption } from "./options.js";

export const command: Command = {
  summary: checkText.summary,
  args: { "<file>": checkText.file },
  options: FLEET_OPTIONS,
  pictures: "all",
  examples: ["kletka sea check fleet.txt", "kletka sea check --rules hasbro fleet.csv"],
  run(context: Context): void {
    const { args, out } = context;
    const rules = rulesOption(context);
    const fleet = readFleetFile(context, rules, args[0]!);
    out.result({ valid: true }, () => [
      out.t(checkText.valid, { ships: fleet.length }),
      ...drawFleet(out, rules, fleet),
    ]);
  },
};
