import { createRequire } from "node:module";
import { KletkaError } from "../core/errors.js";
import { terminal } from "../i18n/terminal.js";
import { type Language, pickLanguage } from "../i18n/translate.js";
import { Output } from "./output.js";
import { runProgram } from "./program.js";

const BAD_INPUT = 2;

/** Read before the arguments are parsed, because the help and usage errors need it too. */
function languageOf(argv: readonly string[]): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const flag = argv.findLast((word, index) => word.startsWith("--lang=") || argv[index - 1] === "--lang");
  return pickLanguage([
    flag?.replace("--lang=", ""),
    LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
  ]);
}

/** Runs one command line, tells of any refusal in words, and sets the exit code. */
export async function run(argv: readonly string[]): Promise<void> {
  const out = new Output(languageOf(argv), argv.includes("--json") || argv.includes("--stream"));
  for (const stream of [process.stdout, process.stderr]) stream.on("error", (error) => out.onWriteError(error, stream));
  try {
    await runProgram(argv, out, createRequire(import.meta.url)("../../package.json").version);
  } catch (error) {
    if (!(error instanceof KletkaError)) {
      out.warn(out.t(terminal.bug));
      throw error;
    }
    process.exitCode = BAD_INPUT;
    const message = out.describe(error);
    out.warn(`kletka: ${message}`);
    out.data({ error: { code: error.code, message, ...error.place } });
  }
}
