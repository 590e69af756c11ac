import { markNames } from "../../i18n/sea.js";
import { describeOdds, outcomeWords, shortChance } from "../../i18n/sea-advice.js";
import { mapText } from "../../i18n/sea-terminal.js";
import { positionDrawing } from "../../pictures/sea/position.js";
import type { Cell } from "../../sea/cells.js";
import { cellNames } from "../../sea/cells.js";
import { chartOf, type Mark } from "../../sea/marks.js";
import { formatTurn } from "../../sea/notation/shots.js";
import type { Odds } from "../../sea/odds/types.js";
import type { Position } from "../../sea/position.js";
import { toldSizes } from "../../sea/position.js";
import { shipSizes } from "../../sea/rules.js";
import { type Block, sideBySide, titled } from "../layout.js";
import type { Output } from "../output.js";
import { drawBoard, drawMark, pictureBoard, SIGNS } from "./board.js";

/** Backgrounds from the 256-colour palette, pale to dark, so that they also read in grey. */
const HEAT = [230, 229, 222, 215, 209, 203, 160];
const [BLACK, WHITE] = [16, 231];

/** `share` runs from 0 for the palest to 1. */
export function heatStyle(share: number): { text: number; background: number } {
  const heat = Math.round(share * (HEAT.length - 1));
  return { text: heat === HEAT.length - 1 ? WHITE : BLACK, background: HEAT[heat]! };
}

/** Every cell's chance in per cent, with its key beside it and the count of layouts below. */
export function drawHeatMap(out: Output, position: Position, odds: Odds, suggested: readonly Cell[]): Block {
  const { chances, exact } = odds;
  const marks = chartOf(position).marks.map((mark, cell) => settled(mark, shortChance(chances[cell]!, exact)));
  const open = chances.filter((_, cell) => marks[cell] === "unknown");
  const [least, most] = [Math.min(...open), Math.max(...open)];

  const draw = (cell: Cell): string => {
    const [mark, chance] = [marks[cell]!, chances[cell]!];
    const star = suggested.includes(cell) ? "*" : " ";
    if (mark === "unsure") return out.paint("cyan", `(${shortChance(chance, exact)})`);
    if (mark !== "unknown") return drawMark(out, mark) + star;
    const style = heatStyle(most - least > 1e-9 ? (chance - least) / (most - least) : 1);
    const text = out.paint(style, `${shortChance(chance, exact).padStart(3)}${star}`);
    return star === "*" ? out.paint("bold", text) : text;
  };
  pictureBoard(out, () => ({ ...positionDrawing(position), marks, heat: chances, hints: suggested }));
  const board = drawBoard(out, position.rules, draw, 4);
  const key = drawKey(out, marks, suggested.length > 0);
  return [
    ...sideBySide(out, [board, ["", ...key]]),
    "",
    ...drawNamedHits(out, position, marks),
    ...drawOpenSalvos(out, position, marks),
    describeOdds(out.t, odds),
  ];
}

/** The wounds whose ship was named, by its size. A board has no room for that. */
export function drawNamedHits(out: Output, position: Position, marks: readonly Mark[]): Block {
  const wounds = [...toldSizes(position)].filter(([cell]) => marks[cell] === "hit");
  const lines = shipSizes(position.rules).flatMap((size) => {
    const cells = wounds.filter((wound) => wound[1] === size).map(([cell]) => cell);
    return cells.length > 0
      ? out.t(mapText.namedHits, { size, cells: cellNames(position.rules, cells, out.letters) })
      : [];
  });
  return lines.length > 0 ? [...lines, ""] : [];
}

/** The salvos whose totals still leave some shot in doubt. */
export function drawOpenSalvos(out: Output, { rules, turns }: Position, marks: readonly Mark[]): Block {
  const lines = turns.flatMap((turn, index) =>
    turn.cells.some((cell) => marks[cell] === "unsure")
      ? [`${String(index + 1).padStart(2)}. ${formatTurn(rules, turn, out.letters, outcomeWords(out.t))}`]
      : [],
  );
  return lines.length > 0 ? [...titled(out, out.t(mapText.openSalvos), lines), ""] : [];
}

/** The odds may settle a cell that the answers alone leave open. */
function settled(mark: Mark, shown: string): Mark {
  if (mark === "unknown" && shown === "0") return "empty";
  if (mark === "unsure" && shown === "0") return "miss";
  return mark === "unsure" && shown === "100" ? "hit" : mark;
}

function drawKey({ t }: Output, marks: readonly Mark[], hasStar: boolean): Block {
  const drawn = (["miss", "hit", "sunk", "empty", "blocked"] as const).filter((mark) => marks.includes(mark));
  return [
    ...(marks.includes("unknown") ? [` 25   ${t(mapText.chance)}`] : []),
    ...(hasStar ? [`   *  ${t(mapText.suggested)}`] : []),
    ...(marks.includes("unsure") ? [`(25)  ${t(mapText.wasHit)}`] : []),
    ...drawn.map((mark) => `  ${SIGNS[mark]}   ${t(markNames[mark])}`),
  ];
}
