import { packText } from "../../i18n/sea-proofs.js";
import { fleetDrawing } from "../../pictures/sea/position.js";
import type { Fleet } from "../../sea/fleet.js";
import { freeCells } from "../../sea/free-cells.js";
import { formatFleet } from "../../sea/notation/clean-grid.js";
import { pack } from "../../sea/proofs/pack.js";
import { blockedCells, type Rules } from "../../sea/rules.js";
import { symmetryClasses } from "../../sea/symmetry.js";
import type { Command, Context } from "../command.js";
import { type Block, sideBySide } from "../layout.js";
import type { Output } from "../output.js";
import { drawBoard, drawMark, pictureBoard } from "./board.js";
import { rulesOption, SEA_OPTIONS } from "./options.js";
import { noteIfMore, SHOW_OPTION, searchOptions, showOption, WORK_OPTION } from "./search-options.js";

/** A class has at most this many arrangements. */
const SYMMETRIES = 8;

export const command: Command = {
  summary: packText.summary,
  options: { ...SEA_OPTIONS, ...SHOW_OPTION, ...WORK_OPTION },
  pictures: "all",
  examples: ["kletka sea pack", "kletka sea pack --rules gamepigeon-8 --show 12"],
  run(context: Context): void {
    const { out } = context;
    const rules = rulesOption(context);
    const show = showOption(context);
    const { free, arrangements, boatSize, examples } = pack(rules, {
      ...searchOptions(context),
      keep: SYMMETRIES * show,
    });
    const shown = unlikeFirst(rules, examples).slice(0, show);
    const grids = shown.map((ships) => ({ grid: formatFleet(rules, ships) }));
    out.result({ free, arrangements, boatSize, examples: grids }, () => [
      out.paint("bold", out.t(packText.most, { free, size: boatSize })),
      `${out.t(packText.arrangements, { arrangements })} ${out.t(packText.legend)}`,
      "",
      ...sideBySide(
        out,
        shown.map((ships) => drawArrangement(out, rules, ships)),
      ),
      ...noteIfMore(out, shown.length, arrangements),
    ]);
  },
};

/** One arrangement of each class, and then their turns and mirror images. */
function unlikeFirst(rules: Rules, arrangements: readonly Fleet[]): Fleet[] {
  const classes = symmetryClasses(rules, arrangements);
  return [...classes.map(([first]) => first!), ...classes.flatMap((members) => members.slice(1))];
}

function drawArrangement(out: Output, rules: Rules, ships: Fleet): Block {
  const signs = formatFleet(rules, ships).join("");
  const free = new Set(freeCells(rules, ships));
  pictureBoard(out, () => ({ ...fleetDrawing(rules, ships), shaded: [...free] }));
  return drawBoard(out, rules, (cell) => {
    if (signs[cell] !== ".") return out.paint("green", signs[cell]!);
    return drawMark(out, blockedCells(rules).has(cell) ? "blocked" : free.has(cell) ? "unknown" : "empty");
  });
}
