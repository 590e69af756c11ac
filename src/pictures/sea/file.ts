import * as z from "zod/mini";
import { checkArgument, checkFields } from "../../core/arguments.js";
import { LIMITS } from "../../core/limits.js";
import { list, whole } from "../../core/schema.js";
import { fileOf, type SvgOptions } from "../file.js";
import type { SeaDrawing } from "./drawing.js";
import { seaPicture } from "./picture.js";

const MARKS = ["unknown", "miss", "hit", "sunk", "empty", "unsure", "blocked"] as const;
const MOST_CELLS = LIMITS.boardSide ** 2;
const side = whole(1, LIMITS.boardSide);

/** A Sea Battle board as the text of an SVG file. */
export function seaSvg(drawing: SeaDrawing, options: SvgOptions = {}): string {
  checkFields("drawing", drawing, "board");
  const { width, height } = checkArgument("drawing.board", z.object({ width: side, height: side }), drawing.board);
  const cell = whole(0, width * height - 1);
  const cells = list(cell, 0, MOST_CELLS);
  const ships = list(list(cell, 1, MOST_CELLS), 0, 8 * MOST_CELLS);
  const layers = z.strictObject({
    board: z.unknown(),
    marks: list(z.literal(MARKS), width * height, width * height),
    ...{ ships, ghosts: ships, boxes: ships, wrecks: ships },
    ...{ selected: cells, last: cells, hints: cells, wrong: cells, shaded: cells },
    heat: z.union([z.array(z.number()), z.instanceof(Float64Array), z.instanceof(Float32Array)]),
    numbers: z.map(cell, z.union([z.number(), z.string()])),
    sizes: z.map(cell, z.number()),
    pencil: z.map(cell, z.literal(["ship", "water"])),
    regions: z.array(z.object({ cells: list(cell, 1, MOST_CELLS), shots: z.number() })),
  } satisfies Record<keyof SeaDrawing, unknown>);
  checkArgument("drawing", z.partial(layers), drawing);
  return fileOf(options, (look) => seaPicture(drawing, look));
}
