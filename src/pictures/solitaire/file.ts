import * as z from "zod/mini";
import { checkArgument, checkFields } from "../../core/arguments.js";
import { at } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { list, whole } from "../../core/schema.js";
import { checkedPuzzle } from "../../solitaire/puzzle-file.js";
import { fileOf, type SvgOptions } from "../file.js";
import { type PuzzleDrawing, puzzlePicture } from "./picture.js";

/** A Battleship Solitaire puzzle, with its fleet, as the text of an SVG file. */
export function puzzleSvg(drawing: PuzzleDrawing, options: SvgOptions = {}): string {
  checkFields("drawing", drawing, "puzzle");
  const puzzle = at({ field: "drawing" }, () => checkedPuzzle(drawing.puzzle));
  const cells = list(whole(0, puzzle.width * puzzle.height - 1), 0, LIMITS.boardSide ** 2);
  const layers = z.strictObject({ puzzle: z.unknown(), marks: z.string(), focus: cells, hints: cells, wrong: cells });
  checkArgument("drawing", z.partial(layers), drawing);
  return fileOf(options, (look) => puzzlePicture({ ...drawing, puzzle }, { ...look, fleet: true }));
}
