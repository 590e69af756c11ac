import { excerpt, hasCode, KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { parseRange, parseSizes, type Size } from "../../core/ranges.js";
import { coverText } from "../../i18n/sea-proofs.js";
import { tableText } from "../../i18n/tables-terminal.js";
import { fleetDrawing } from "../../pictures/sea/position.js";
import { type Cell, latinNames } from "../../sea/cells.js";
import { type Cover, cover } from "../../sea/proofs/cover.js";
import { type Region, sumOfNeeds } from "../../sea/proofs/regions.js";
import { blockedCells, kindsOf, type Rules } from "../../sea/rules.js";
import { createRules } from "../../sea/rules-file.js";
import { type ShipSpec, specOfShape } from "../../sea/shapes.js";
import type { Command, Context } from "../command.js";
import { type Block, sideBySide, titled } from "../layout.js";
import { numberOption, textOption } from "../options.js";
import type { Output } from "../output.js";
import { CSV_OPTION, printTable } from "../table.js";
import { drawBoard, drawMark, pictureBoard } from "./board.js";
import { rulesOption, SEA_OPTIONS } from "./options.js";
import { noteIfMore, SHOW_OPTION, searchOptions, showOption, WORK_OPTION } from "./search-options.js";

export const command: Command = {
  summary: coverText.summary,
  options: {
    "--ship <ship>": coverText.ship,
    "--size <size>": coverText.size,
    ...SEA_OPTIONS,
    ...SHOW_OPTION,
    ...WORK_OPTION,
    ...CSV_OPTION,
  },
  pictures: "all",
  examples: [
    "kletka sea cover --ship 4",
    'kletka sea cover --ship "###/#.." --size 6x9',
    "kletka sea cover --size 4-10 --ship 2-4 --csv",
  ],
  run(context: Context): void {
    const { options, out } = context;
    const given = rulesOption(context);
    const sizes = sizesOption(context);
    // The letters are checked again, since the board may have grown.
    const boards = sizes?.map((size) => ({ ...given, ...size, blocked: [] })) ?? [given];
    const rules = rulesOption({ ...context, options: { letters: options.letters } }, boards.at(-1));
    const ships = shipsOption(context, rules);
    const show = showOption(context);
    if (boards.length * ships.length > 1 || options.csv) {
      showTable(context, boards, ships, out.json ? show : 1);
      return;
    }
    const found = cover(rules, ships[0]!, { ...searchOptions(context), keep: show });
    out.result({ ...dataOf(rules, found, show), ...caseOf(rules, ships[0]!) }, () => describe(out, rules, found, show));
  },
};

const caseOf = (
  { width, height }: Rules,
  ship: ShipSpec,
): { width: number; height: number; ship: number | string } => ({
  width,
  height,
  ship: typeof ship === "number" ? ship : ship.join("/"),
});

function showTable(context: Context, boards: readonly Rules[], ships: readonly ShipSpec[], show: number): void {
  const { width, height, ship, shots, patterns, classes } = tableText;
  const cases = boards.flatMap((rules) => ships.map((spec) => ({ rules, spec })));
  printTable(context, {
    cases: cases.map(({ rules, spec }) => caseOf(rules, spec)),
    columns: { width, height, ship, shots, patterns, classes },
    answer(_, index) {
      const { rules, spec } = cases[index]!;
      return { data: dataOf(rules, cover(rules, spec, { ...searchOptions(context), keep: show }), show) };
    },
    despite: (error) => (hasCode(error, "too-many-patterns") ? error.params : {}),
  });
}

function dataOf(rules: Rules, found: Cover, show: number): object {
  const { shots, patterns, classes, disjoint, regions } = found;
  return {
    shots,
    patterns,
    classes,
    examples: listPatterns(found, show).map(({ group, cells }) => ({ class: group, cells: latinNames(rules, cells) })),
    disjoint: typeof disjoint === "string" ? disjoint : disjoint.map((ship) => latinNames(rules, ship)),
    regions: regions?.map((region) => ({ ...region, cells: latinNames(rules, region.cells) })) ?? null,
  };
}

function describe(out: Output, rules: Rules, found: Cover, show: number): Block {
  const { shots, patterns, classes, regions } = found;
  const listed = listPatterns(found, show);
  // Drawn first, so that a picture with no room for every pattern still has the proof.
  const bound = regions ? explainRegions(out, rules, regions, shots) : [out.t(coverText.searchOnly)];
  return [
    out.paint("bold", out.t(coverText.fewest, { shots })),
    out.t(coverText.patterns, { patterns, classes }),
    "",
    ...sideBySide(
      out,
      listed.map(({ cells, ...place }) => drawShots(out, rules, cells, out.t(coverText.pattern, place))),
    ),
    ...noteIfMore(out, listed.length, patterns),
    "",
    ...bound,
  ];
}

function badRange(option: string, text: string, max: number, examples: string): never {
  throw new KletkaError("bad-range", { option, min: 1, max, text: excerpt(text), examples });
}

function sizesOption({ options }: Context): Size[] | undefined {
  const text = textOption(options, "size");
  if (text === undefined) return undefined;
  if (/^\s*-?\d+\s*$/.test(text)) numberOption(options, "size", 1, LIMITS.boardSide);
  return parseSizes(text, 1, LIMITS.boardSide) ?? badRange("--size", text, LIMITS.boardSide, "8, 6x9, 4-10");
}

function shipsOption({ options }: Context, rules: Rules): ShipSpec[] {
  const text = textOption(options, "ship")?.trim();
  if (text === undefined) return [specOfShape(kindsOf(rules)[0]!.orientations[0]!)];
  if (!text.includes("#")) {
    if (!/\d\D+\d/.test(text)) return [numberOption(options, "ship", 1, LIMITS.shipCells)!];
    return parseRange(text, 1, LIMITS.shipCells) ?? badRange("--ship", text, LIMITS.shipCells, "3, 2-4");
  }
  try {
    return [createRules({ ...rules, fleet: [text.split("/")] }).fleet[0]!];
  } catch (error) {
    if (hasCode(error, "shape-disconnected", "shape-bad-mark", "shape-too-large")) {
      throw new KletkaError(error.code, error.params, { field: "--ship" });
    }
    throw new KletkaError("bad-ship-option", { text: excerpt(text), limit: LIMITS.boardSide });
  }
}

interface Listed {
  readonly group: number;
  readonly member: number;
  readonly members: number;
  readonly cells: readonly Cell[];
}

/** Up to `show` patterns, class by class. Every class gets one before any gets a second. */
function listPatterns({ examples }: Cover, show: number): Listed[] {
  return examples
    .flatMap((all, group) => all.map((cells, at) => ({ group: group + 1, member: at + 1, members: all.length, cells })))
    .sort((a, b) => a.member - b.member)
    .slice(0, show)
    .sort((a, b) => a.group - b.group);
}

function drawShots(out: Output, rules: Rules, shots: readonly Cell[], title: string): Block {
  const { marks } = fleetDrawing(rules, [shots], shots);
  pictureBoard(out, () => ({ board: rules, marks }), title);
  return titled(
    out,
    title,
    drawBoard(out, rules, (cell) => drawMark(out, marks![cell]!)),
  );
}

function explainRegions(out: Output, rules: Rules, regions: readonly Region[], shots: number): Block {
  const sum = sumOfNeeds(regions);
  pictureBoard(out, () => ({ ...fleetDrawing(rules, []), regions }), `${sum} = ${shots}`);
  const board = drawRegions(out, rules, regions);
  if (regions.length === shots) return [out.t(coverText.disjoint, { shots }), "", ...board];
  const needs = [...new Set(regions.map((region) => region.shots))].map((need) => {
    const numbers = regions.flatMap((region, index) => (region.shots === need ? index + 1 : []));
    return out.t(coverText.needs, { regions: numbers.join(", "), count: numbers.length, shots: need });
  });
  return [out.t(coverText.regions, { sum, shots }), "", ...board, "", ...needs];
}

/** Each region's cells carry its number. */
function drawRegions(out: Output, rules: Rules, regions: readonly Region[]): Block {
  const colours = ["cyan", "yellow", "green", "red", "blue"] as const;
  const draw = (cell: Cell): string => {
    const index = regions.findIndex(({ cells }) => cells.includes(cell));
    if (index >= 0) return out.paint(colours[index % colours.length]!, String(index + 1));
    return drawMark(out, blockedCells(rules).has(cell) ? "blocked" : "unknown");
  };
  return drawBoard(out, rules, draw, String(regions.length).length + 1);
}
