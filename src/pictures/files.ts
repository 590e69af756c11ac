import * as z from "zod/mini";
import { checkArgument, checkFields } from "../core/arguments.js";
import { at } from "../core/errors.js";
import { LIMITS } from "../core/limits.js";
import { list, whole } from "../core/schema.js";
import { createRules } from "../hunt/game-file.js";
import { SIDES } from "../hunt/rules.js";
import { checkedPuzzle } from "../solitaire/puzzle-file.js";
import { gallery } from "./gallery.js";
import type { HuntDrawing } from "./hunt/drawing.js";
import { huntPicture } from "./hunt/picture.js";
import type { SeaDrawing } from "./sea/drawing.js";
import { seaPicture } from "./sea/picture.js";
import { type PuzzleDrawing, puzzlePicture } from "./solitaire/picture.js";
import { type SvgNode, svgText } from "./svg.js";

export interface SvgOptions {
  /** Words to set under the board. They are always text, never markup. */
  readonly caption?: string;
  /** Large labels, for a picture that will be printed small. */
  readonly large?: boolean;
  /** For a squared board, a letter for each column. They are Latin by default. */
  readonly letters?: string;
  /** For Sea Battle, puts the letters beside the rows. Every cell keeps its name. */
  readonly letteredRows?: boolean;
}

const MARKS = ["unknown", "miss", "hit", "sunk", "empty", "unsure", "blocked"] as const;
const MOST_CELLS = LIMITS.boardSide ** 2;
const side = whole(1, LIMITS.boardSide);
const optionsSchema = z.partial(
  z.strictObject({ caption: z.string(), large: z.boolean(), letters: z.string(), letteredRows: z.boolean() }),
);

/** Checks the options, and makes the file. */
export function fileOf(options: SvgOptions, draw: (look: SvgOptions & { label?: string }) => SvgNode): string {
  const { caption, ...look } = checkArgument("options", optionsSchema, options);
  const picture = draw({ ...look, label: caption });
  return svgText(caption ? gallery([{ picture, caption }]) : picture);
}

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
    ...{ ships, ghosts: ships, boxes: ships },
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

/** A hunt board as the text of an SVG file. */
export function huntSvg(drawing: HuntDrawing, options: SvgOptions = {}): string {
  checkFields("drawing", drawing, "board", "pieces");
  const board = at({ field: "drawing.board" }, () => createRules(drawing.board));
  const point = z.literal(Object.keys(board.points));
  const move = z.object({ from: point, to: point });
  const layers = z.strictObject({
    board: z.unknown(),
    pieces: z.object({ white: z.array(point), black: point }),
    ...{
      flipped: z.boolean(),
      caged: z.boolean(),
      last: z.nullable(move),
      arrows: z.array(move),
      sketch: z.array(point),
    },
    labels: z.array(z.object({ move, text: z.string(), side: z.literal(SIDES), best: z.boolean() })),
  } satisfies Record<keyof HuntDrawing, unknown>);
  checkArgument(
    "drawing",
    z.partial(layers, { flipped: true, caged: true, last: true, arrows: true, sketch: true, labels: true }),
    drawing,
  );
  return fileOf(options, (look) => huntPicture({ ...drawing, board }, look));
}

/** A Battleship Solitaire puzzle, with its fleet, as the text of an SVG file. */
export function puzzleSvg(drawing: PuzzleDrawing, options: SvgOptions = {}): string {
  checkFields("drawing", drawing, "puzzle");
  const puzzle = at({ field: "drawing" }, () => checkedPuzzle(drawing.puzzle));
  const cells = list(whole(0, puzzle.width * puzzle.height - 1), 0, MOST_CELLS);
  const layers = z.strictObject({ puzzle: z.unknown(), marks: z.string(), focus: cells, hints: cells, wrong: cells });
  checkArgument("drawing", z.partial(layers), drawing);
  return fileOf(options, (look) => puzzlePicture({ ...drawing, puzzle }, { ...look, fleet: true }));
}
