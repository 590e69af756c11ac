import * as z from "zod/mini";
import { DEFAULT_BUDGET } from "../../core/budget.js";
import { at, excerpt, KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { createRandom } from "../../core/random.js";
import { checked, fields, whole } from "../../core/schema.js";
import { harmless } from "../../core/text.js";
import { advice, percent } from "../../i18n/sea-advice.js";
import { mapText, oddsText } from "../../i18n/sea-terminal.js";
import { terminal } from "../../i18n/terminal.js";
import { type Cell, cellName, cellNames, latinNames, rowsOf } from "../../sea/cells.js";
import { readPosition, type WrittenPosition } from "../../sea/notation/position.js";
import { readRulesParam } from "../../sea/notation/rules-param.js";
import { likeliestCells } from "../../sea/odds/likeliest.js";
import { odds } from "../../sea/odds/odds.js";
import { METHODS, type Odds, type OddsOptions } from "../../sea/odds/types.js";
import { type Position, salvoSize } from "../../sea/position.js";
import type { Rules } from "../../sea/rules.js";
import type { Command, Context, Options } from "../command.js";
import { choiceOption, numberOption, textOption } from "../options.js";
import type { Output } from "../output.js";
import { answerLines, NAME_OR_FILE } from "../stream.js";
import { onWrittenPosition } from "./contradiction.js";
import { drawHeatMap } from "./heat-map.js";
import { POSITION_OPTIONS, readingOptions, readPositionFile, rulesOption, workOption } from "./options.js";

const MEGABYTE = 2 ** 20;

export const command: Command = {
  summary: oddsText.summary,
  args: { "[files...]": oddsText.files },
  options: {
    ...POSITION_OPTIONS,
    "--shots <n>": oddsText.shots,
    "--method <method>": oddsText.method,
    "--error <size>": oddsText.error,
    "--work <millions>": oddsText.work,
    "--memory <mb>": oddsText.memory,
    "--stream": terminal.stream,
  },
  pictures: "all",
  examples: ["kletka sea odds", "kletka sea odds position.txt", "kletka sea odds --rules salvo-3 --shots 3 salvos.txt"],
  async run(context: Context): Promise<void> {
    const { args, options, out } = context;
    const rules = rulesOption(context);
    const shots = numberOption(options, "shots", 1, LIMITS.salvoShots);
    const settings = oddsOptions(context);
    if (options.stream)
      return answerLines(context, (request) => answerRequest(context, { rules, shots, settings }, request));
    for (const [index, file] of (args.length > 0 ? args : [undefined]).entries()) {
      const written = readPositionFile(context, rules, file);
      const { position } = written;
      const onProgress = out.progress(out.t(mapText.counting));
      const { found, salvo } = mapOf(context, written, file, { ...settings, onProgress }, shots);
      out.result(dataOf(position, found, shots === undefined ? undefined : salvo), () => [
        ...(index > 0 ? [""] : []),
        ...(args.length > 1 ? [out.paint("bold", harmless(file!))] : []),
        ...drawHeatMap(out, position, found, salvo),
        describeSalvo(out, position, found, salvo),
      ]);
    }
  },
};

function mapOf(
  { out, seed }: Context,
  written: WrittenPosition,
  file: string | undefined,
  settings: OddsOptions,
  shots = salvoSize(written.position),
): { found: Odds; salvo: Cell[] } {
  const { position } = written;
  const found = onWrittenPosition(out, written, file, () =>
    odds(position, { ...settings, random: createRandom(seed, "odds") }),
  );
  return { found, salvo: found.best === null ? [] : likeliestCells(position, found.chances, shots) };
}

const REQUEST = fields({
  rules: z.nullish(NAME_OR_FILE),
  position: z.nullish(z.union([z.string(), z.array(z.string())])),
  marks: z.optional(z.string()),
  speaker: z.optional(z.string()),
  shots: z.optional(whole(1, LIMITS.salvoShots)),
});

/** One line of `--stream`. The flags give what it leaves out. */
function answerRequest(
  context: Context,
  flags: { rules: Rules; shots: number | undefined; settings: OddsOptions },
  request: object,
): object {
  const { rules: given, position: text, shots = flags.shots, ...reading } = checked(REQUEST, request);
  const rules = given ? readRulesParam(given) : flags.rules;
  const how = { ...readingOptions(context), ...reading, ...(given ? { rulesFromLink: false } : {}) };
  const written = at({ field: "position" }, () => readPosition(rules, [text ?? ""].flat().join("\n"), how));
  const { found, salvo } = mapOf(context, written, undefined, flags.settings, shots);
  const notes = written.remarks.map((remark) => ({ code: remark.code, message: context.out.describeRemark(remark) }));
  return {
    ...dataOf(written.position, found, shots === undefined ? undefined : salvo),
    ...(notes.length > 0 && { notes }),
  };
}

function oddsOptions({ options }: Context): OddsOptions {
  const memory = numberOption(options, "memory", 1, 16_384);
  return {
    method: choiceOption(options, "method", METHODS),
    error: errorOption(options),
    budget: {
      work: workOption(options) ?? DEFAULT_BUDGET.work,
      memory: memory ? memory * MEGABYTE : DEFAULT_BUDGET.memory,
    },
  };
}

function errorOption(options: Options): number | undefined {
  const text = textOption(options, "error");
  if (text === undefined) return undefined;
  const error = Number(text.replace(",", "."));
  if (error > 0 && error < 1) return error;
  throw new KletkaError("bad-error-option", { text: excerpt(text) });
}

function dataOf({ rules }: Position, found: Odds, salvo: readonly Cell[] | undefined): object {
  const { exact, layouts, chances, best, standardError, method } = found;
  return {
    exact,
    layouts,
    odds: rowsOf(rules, chances),
    best: best === null ? null : cellName(rules, best),
    ...(!exact && { standardError }),
    ...(salvo && { salvo: latinNames(rules, salvo) }),
    method,
  };
}

function describeSalvo({ t, letters }: Output, { rules }: Position, { chances }: Odds, salvo: readonly Cell[]): string {
  const cells = cellNames(rules, salvo, letters);
  const hits = salvo.reduce((sum, cell) => sum + chances[cell]!, 0);
  if (salvo.length === 0) return t(advice.allSunk);
  return salvo.length === 1
    ? t(oddsText.best, { cells, chance: percent(t, hits) })
    : t(oddsText.salvo, { cells, hits });
}
