import { excerpt, hasCode, KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { coverText } from "../../i18n/sea-proofs.js";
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
import { drawBoard, drawMark, pictureBoard } from "./board.js";
import { rulesOption, SEA_OPTIONS } from "./options.js";
import { noteIfMore, SHOW_OPTION, searchOptions, showOption, WORK_OPTION } from "./search-options.js";

export const command: Command = {
  summary: coverText.summary,
  options: {
    "--ship <ship>": coverText.ship,
    "--size <n>": coverText.size,
    ...SEA_OPTIONS,
    ...SHOW_OPTION,
    ...WORK_OPTION,
  },
  pictures: "all",
  examples: ["kletka sea cover --ship 4", 'kletka sea cover --ship "###/#.." --size 8'],
  run(context: Context): void {
    const { options, out } = context;
    const size = numberOption(options, "size", 1, LIMITS.boardSide);
    const given = rulesOption(context);
    // The letters are checked again, since the board may have grown.
    const rules = size ? rulesOption(context, { ...given, width: size, height: size, blocked: [] }) : given;
    const show = showOption(context);
    const found = cover(rules, shipOption(context, rules), { ...searchOptions(context), keep: show });
    const { shots, patterns, classes, disjoint, regions } = found;
    const listed = listPatterns(found, show);
    const examples = listed.map(({ group, cells }) => ({ class: group, cells: latinNames(rules, cells) }));
    out.result(
      {
        shots,
        patterns,
        classes,
        examples,
        disjoint: typeof disjoint === "string" ? disjoint : disjoint.map((ship) => latinNames(rules, ship)),
        regions: regions?.map((region) => ({ ...region, cells: latinNames(rules, region.cells) })) ?? null,
      },
      () => {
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
      },
    );
  },
};

function shipOption({ options }: Context, rules: Rules): ShipSpec {
  const text = textOption(options, "ship")?.trim();
  if (text === undefined) return specOfShape(kindsOf(rules)[0]!.orientations[0]!);
  if (!text.includes("#")) return numberOption(options, "ship", 1, LIMITS.shipCells)!;
  try {
    return createRules({ ...rules, fleet: [text.split("/")] }).fleet[0]!;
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
