import { excerpt, hasCode, KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { coverText } from "../../i18n/sea-proofs.js";
import { type Cell, latinNames } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import { type Cover, cover } from "../../sea/proofs/cover.js";
import { blockedCells, kindsOf, type Rules } from "../../sea/rules.js";
import { createRules } from "../../sea/rules-file.js";
import { type ShipSpec, specOfShape } from "../../sea/shapes.js";
import type { Command, Context } from "../command.js";
import { type Block, sideBySide, titled } from "../layout.js";
import { numberOption, textOption } from "../options.js";
import type { Output } from "../output.js";
import { drawBoard, drawMark } from "./board.js";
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
    const { shots, patterns, classes, disjoint } = found;
    const listed = listPatterns(found, show);
    const examples = listed.map(({ group, cells }) => ({ class: group, cells: latinNames(rules, cells) }));
    out.result(
      {
        shots,
        patterns,
        classes,
        examples,
        disjoint: typeof disjoint === "string" ? disjoint : disjoint.map((ship) => latinNames(rules, ship)),
      },
      () => [
        out.paint("bold", out.t(coverText.fewest, { shots })),
        out.t(coverText.patterns, { patterns, classes }),
        "",
        ...sideBySide(
          out,
          listed.map(({ cells, ...place }) =>
            titled(out, out.t(coverText.pattern, place), drawShots(out, rules, cells)),
          ),
        ),
        ...noteIfMore(out, listed.length, patterns),
        "",
        ...(typeof disjoint === "string"
          ? [out.t(coverText[disjoint])]
          : [out.t(coverText.disjoint, { shots }), "", ...drawDisjoint(out, rules, disjoint)]),
      ],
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

function drawShots(out: Output, rules: Rules, shots: readonly Cell[]): Block {
  return drawBoard(out, rules, (cell) =>
    drawMark(out, shots.includes(cell) ? "hit" : blockedCells(rules).has(cell) ? "blocked" : "unknown"),
  );
}

/** Each ship's cells carry its number. */
function drawDisjoint(out: Output, rules: Rules, ships: Fleet): Block {
  const colours = ["cyan", "yellow", "green", "red", "blue"] as const;
  const ordered = ships.toSorted((a, b) => a[0]! - b[0]!);
  const draw = (cell: Cell): string => {
    const index = ordered.findIndex((ship) => ship.includes(cell));
    if (index >= 0) return out.paint(colours[index % colours.length]!, String(index + 1));
    return drawMark(out, blockedCells(rules).has(cell) ? "blocked" : "unknown");
  };
  return drawBoard(out, rules, draw, String(ships.length).length + 1);
}
