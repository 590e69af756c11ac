import { type Fraction, formatFraction } from "../../core/fraction.js";
import { advice, percent } from "../../i18n/sea-advice.js";
import { proveText } from "../../i18n/sea-proofs.js";
import { solveText } from "../../i18n/sea-solve.js";
import { type BestPlay, bestPlay } from "../../sea/best-play/best-play.js";
import type { GameValue } from "../../sea/best-play/value.js";
import { type Cell, cellName } from "../../sea/cells.js";
import { formatFleet } from "../../sea/notation/clean-grid.js";
import type { Position } from "../../sea/position.js";
import type { Rules } from "../../sea/rules.js";
import type { Command, Context } from "../command.js";
import { sideBySide, titled } from "../layout.js";
import { numberOption } from "../options.js";
import type { Output } from "../output.js";
import { drawFleet, drawPosition } from "./board.js";
import { onWrittenPosition } from "./contradiction.js";
import { decimal } from "./figures.js";
import { POSITION_OPTIONS, readPositionFile, rulesOption } from "./options.js";
import { noteIfMore, searchOptions } from "./search-options.js";

export const command: Command = {
  summary: solveText.summary,
  args: { "[file]": proveText.file },
  options: {
    ...POSITION_OPTIONS,
    "--value": solveText.value,
    "--show <n>": solveText.show,
    "--work <millions>": solveText.work,
  },
  pictures: "all",
  examples: ["kletka sea solve examples/last-ships.txt", "kletka sea solve --rules examples/pond.json --value"],
  async run(context: Context): Promise<void> {
    const { args, options, out } = context;
    const show = numberOption(options, "show", 1, 100_000) ?? 6;
    const written = readPositionFile(context, rulesOption(context), args[0]);
    const { position } = written;
    const { rules } = position;
    const play = onWrittenPosition(out, written, args[0], () => bestPlay(position, searchOptions(context)));
    const valuer = options.value ? await import("../../sea/best-play/value.js") : null;
    const game = valuer?.gameValue(position, searchOptions(context));
    out.result({ ...playData(rules, play), ...(game && valueData(rules, game)) }, () => [
      ...describePlay(out, position, play),
      ...(game ? describeValue(out, rules, game, show) : []),
    ]);
  },
};

function playData(
  rules: Rules,
  { layouts, expectedShots, lower, upper, best, likeliest, likeliestShots }: BestPlay,
): object {
  const named = (cell: Cell | null): string | null => (cell === null ? null : cellName(rules, cell));
  return {
    layouts,
    expectedShots: expectedShots && formatFraction(expectedShots),
    expectedBounds: { lower: formatFraction(lower), upper: formatFraction(upper) },
    best: named(best),
    likeliest: named(likeliest),
    likeliestShots,
  };
}

function valueData(rules: Rules, { value, lower, upper, placing }: GameValue): object {
  return {
    value,
    valueBounds: { lower, upper },
    placing: placing.map(({ fleet, chance }) => ({ grid: formatFleet(rules, fleet), chance })),
  };
}

function describePlay(out: Output, position: Position, play: BestPlay): string[] {
  const { expectedShots, lower, upper, best, likeliest, likeliestShots } = play;
  const { t } = out;
  const board = [...drawPosition(out, position, best === null ? [] : [best]), ""];
  if (best === null || likeliest === null) return [...board, t(advice.allSunk)];
  const shots = (mean: Fraction): string =>
    mean.denominator === 1
      ? String(mean.numerator)
      : `${formatFraction(mean)} ≈ ${decimal(out, mean.numerator / mean.denominator, 3)}`;
  const cell = cellName(position.rules, best, out.letters);
  const verdict = expectedShots
    ? t(solveText.best, { shots: shots(expectedShots), cell })
    : t(solveText.bounds, { lower: shots(lower), upper: shots(upper), cell });
  return [
    ...board,
    t(proveText.layouts, { layouts: Number(play.layouts) }),
    out.paint("bold", verdict),
    ...(likeliestShots === null ? [] : [t(solveText.likeliest, { shots: decimal(out, likeliestShots, 3) })]),
  ];
}

function describeValue(out: Output, rules: Rules, { value, lower, upper, placing }: GameValue, show: number): string[] {
  const { t } = out;
  const bounds = {
    lower: decimal(out, Math.floor(lower * 1e6) / 1e6, 6),
    upper: decimal(out, Math.ceil(upper * 1e6) / 1e6, 6),
  };
  const fleets = placing
    .slice(0, show)
    .map(({ fleet, chance }) => titled(out, percent(t, chance), drawFleet(out, rules, fleet)));
  return [
    "",
    out.paint(
      "bold",
      value === null ? t(solveText.valueBounds, bounds) : t(solveText.gameValue, { shots: decimal(out, value, 6) }),
    ),
    t(solveText.placing, { fleets: placing.length }),
    "",
    ...sideBySide(out, fleets),
    ...noteIfMore(out, fleets.length, placing.length),
  ];
}
