import { CommanderError, Option, Command as Parser } from "commander";
import { excerpt, KletkaError } from "../core/errors.js";
import { freshSeed } from "../core/random.js";
import { terminal } from "../i18n/terminal.js";
import { LANGUAGES, type Message } from "../i18n/translate.js";
import type { Command, Options } from "./command.js";
import { type CommandGroup, GROUPS } from "./commands.js";
import { choiceOption, numberOption, textOption } from "./options.js";
import type { Output } from "./output.js";
import type { PictureMode } from "./picture-file.js";
import { withWildcardsExpanded } from "./wildcards.js";

const SHARED_OPTIONS = { "--json": terminal.json, "--lang <lang>": terminal.lang, "--seed <n>": terminal.seed };

/** Finds the command that `argv` names and runs it. A group on its own prints its help. */
export async function runProgram(argv: readonly string[], out: Output, version: string): Promise<void> {
  const rest = [...argv];
  const path: string[] = [];
  for (let group = GROUPS[""]; group; group = GROUPS[path.join("/")]) {
    const index = rest.findIndex((word, at) => !word.startsWith("-") && !/^--(lang|seed)$/.test(rest[at - 1] ?? ""));
    const name = rest[index];
    if (name === undefined) return showGroup(path, group, rest, out, version);
    if (name === "help") return runProgram([...path, ...rest.toSpliced(index, 1), "--help"], out, version);
    if (!group.members.includes(name)) {
      throw new KletkaError("unknown-command", { name: excerpt(name), choices: group.members.join(", ") });
    }
    path.push(...rest.splice(index, 1));
  }
  const command = await load(path);
  const parser = createParser(path, command, out);
  if (!parse(parser, rest)) return;
  const options: Options = parser.opts();
  refuseEmptyPaths(command, parser);
  choiceOption(options, "lang", LANGUAGES);
  let seed = numberOption(options, "seed", -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const takesFiles = Object.keys(command.args ?? {}).some((usage) => usage.includes("files..."));
  const args = takesFiles ? await withWildcardsExpanded(parser.args) : parser.args;
  const context = {
    args,
    options,
    out,
    // Only when it is asked for, since the source of randomness is slow to load.
    get seed(): number {
      seed ??= freshSeed();
      return seed;
    },
  };
  const run = async (): Promise<void> => command.run(context);
  const svg = textOption(options, "svg");
  await (command.pictures && svg !== undefined ? runWithPictures(run, out, svg, command.pictures) : run());
}

/** An unset shell variable gives an empty name, which must not be taken for the current folder. */
function refuseEmptyPaths(command: Command, parser: Parser): void {
  const isPath = (usage: string): boolean => /[<[](?:files?|dir|folder)(?:\.\.\.)?[>\]]/.test(usage);
  const usages = Object.keys(command.args ?? {});
  const given = [
    ...parser.args.map((value, index) => ({ usage: usages[index] ?? usages.at(-1) ?? "", value })),
    ...parser.options.map((option) => ({ usage: option.flags, value: parser.getOptionValue(option.attributeName()) })),
  ];
  const empty = given.find(({ usage, value }) => isPath(usage) && typeof value === "string" && value.trim() === "");
  if (empty) throw new KletkaError("empty-path", { name: empty.usage });
}

async function runWithPictures(run: () => Promise<void>, out: Output, file: string, mode: PictureMode): Promise<void> {
  const { MOST_PICTURES: shown, PictureFile } = await import("./picture-file.js");
  const pictures = new PictureFile(file, mode);
  out.pictures = pictures;
  await run();
  pictures.save();
  const { drawn } = pictures;
  if (drawn === 0) out.warn(out.t(terminal.noPicture));
  if (mode === "all" && drawn > shown) out.warn(out.t(terminal.fewerPictures, { shown, drawn }));
}

async function load(path: readonly string[]): Promise<Command> {
  const module: { command: Command } = await import(`./${path.join("/")}.js`);
  return module.command;
}

async function showGroup(
  path: string[],
  group: CommandGroup,
  rest: string[],
  out: Output,
  version: string,
): Promise<void> {
  const parser = createParser(path, group, out).helpCommand(false);
  parser.version(version, "-V, --version", out.t(terminal.version));
  if (rest.includes("--version") || rest.includes("-V")) return out.result({ version }, () => version);
  for (const name of group.members) {
    const member = GROUPS[[...path, name].join("/")] ?? (await load([...path, name]));
    parser.command(name).description(out.t(member.summary));
  }
  parser.action(() => parser.outputHelp());
  parse(parser, rest);
}

function createParser(path: readonly string[], command: Omit<Command, "run">, { t, stream }: Output): Parser {
  const titles: Record<string, Message> = {
    "Usage:": terminal.usage,
    "Arguments:": terminal.arguments,
    "Options:": terminal.options,
    "Commands:": terminal.commands,
  };
  const parser = new Parser(["kletka", ...path].join(" "))
    .description(t(command.summary))
    .helpOption("-h, --help", t(terminal.help))
    .addHelpText("after", ["", t(terminal.examples), ...command.examples.map((line) => `  ${line}`)].join("\n"))
    .configureHelp({ styleTitle: (title) => (titles[title] ? t(titles[title]) : title) })
    .configureOutput({ writeOut: (text) => stream.write(text), outputError: () => {} })
    .exitOverride();
  for (const [usage, help] of Object.entries(command.args ?? {})) parser.argument(usage, t(help));
  const svg = command.pictures && { "--svg <file>": terminal.svg };
  for (const [usage, help] of Object.entries({ ...command.options, ...svg, ...SHARED_OPTIONS })) {
    const option = new Option(usage.replace("...>", ">"), t(help));
    if (usage.endsWith("...>")) option.argParser((value, earlier: string[] = []) => [...earlier, value]);
    parser.addOption(option);
  }
  return parser;
}

/** False if the help was asked for. Commander's own errors are English only, so they are reworded. */
function parse(parser: Parser, argv: readonly string[]): boolean {
  try {
    // A hunt position such as `-/- w +7` is no option, and its reader ignores the space.
    parser.parse(
      argv.map((word) => (word.startsWith("-/") ? ` ${word}` : word)),
      { from: "user" },
    );
    return true;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return false;
    const params = { command: parser.name(), name: excerpt(/'([^' ]*)/.exec(error.message)?.[1] ?? "") };
    if (error.code === "commander.unknownOption") throw new KletkaError("unknown-option", params);
    if (error.code === "commander.excessArguments") throw new KletkaError("extra-arguments", params);
    if (error.code === "commander.missingArgument") throw new KletkaError("missing-argument", params);
    throw new KletkaError("missing-value", params);
  }
}
