// What the commands that run outside bots share.
import { constants } from "node:os";
import { KletkaError } from "../../core/errors.js";
import type { RecordedForfeit } from "../../core/record.js";
import { arenaHelp, arenaText, botText } from "../../i18n/arena.js";
import type { OnLine } from "../../node/arena/bot-process.js";
import type { Bot } from "../../node/arena/pool.js";
import type { BotFault } from "../../sea/arena/results.js";
import type { Context } from "../command.js";
import { numberOption, textOption } from "../options.js";
import type { Output } from "../output.js";

export const BOT_OPTIONS = { "--timeout <ms>": arenaHelp.timeout, "--trace": arenaHelp.trace };

const DEFAULT_TIMEOUT_MS = 5000;
const LONGEST_TIMEOUT_MS = 3_600_000;

export interface NamedBot {
  readonly name: string;
  readonly entrant: Bot;
}

export function namedBot({ options, out }: Context, name: string, command: string): NamedBot {
  if (command.trim() === "") throw new KletkaError("empty-bot-command");
  const timeout = timeoutOption(options);
  let processes = 0;
  const trace = (): OnLine => {
    const label = ++processes > 1 ? `${name}#${processes}` : name;
    return (direction, line) =>
      out.warn(`${process.uptime().toFixed(3)} ${direction === "sent" ? "→" : "←"} ${label} ${line.trimEnd()}`);
  };
  return { name, entrant: { command, timeout, ...(options.trace && { trace }) } };
}

export function timeoutOption(options: Context["options"]): number {
  return numberOption(options, "timeout", 1, LONGEST_TIMEOUT_MS) ?? DEFAULT_TIMEOUT_MS;
}

/** The one bot that takes the place of `--level`, named after its script. */
export function botOption(context: Context): NamedBot | undefined {
  const { options } = context;
  const command = textOption(options, "bot");
  if (command === undefined) {
    const stray = ["timeout", "trace"].find((name) => options[name]);
    if (stray) throw new KletkaError("option-needs", { option: `--${stray}`, needed: "--bot" });
    return undefined;
  }
  if (options.level) throw new KletkaError("options-clash", { first: "--level", second: "--bot" });
  const script = command
    .split(/[\s"'/\\]/)
    .find((word) => /^[\p{L}\d_-]{1,30}\.(?:py|[mc]?[jt]s|rb|jar|java|go|sh)$/u.test(word));
  return namedBot(context, script ?? "bot", command);
}

export function recordedForfeit(out: Output, { reason, ...rest }: BotFault & { seat?: number }): RecordedForfeit {
  return { code: reason.code, message: out.describe(reason), ...rest };
}

export function describeForfeit({ t }: Output, name: string, { message, reply }: RecordedForfeit): string {
  return [t(botText.forfeits, { name, reason: message }), ...(reply ? [t(botText.reply, { reply })] : [])].join("\n");
}

/** Bots are ended when this process exits, which a signal left to its default would not let it do. */
export function exitOnSignals(out: Output): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    process.on(signal, () => {
      out.warn(out.t(arenaText.stopped));
      process.exit(128 + constants.signals[signal]);
    });
  }
}
