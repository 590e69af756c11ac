import * as z from "zod/mini";
import { checkArgument, checkFields } from "../../core/arguments.js";
import { at } from "../../core/errors.js";
import { whole } from "../../core/schema.js";
import { createRules } from "../../hunt/game-file.js";
import { SIDES } from "../../hunt/rules.js";
import { fileOf, type SvgOptions } from "../file.js";
import type { HuntDrawing } from "./drawing.js";
import { huntPicture } from "./picture.js";

/** A hunt board as the text of an SVG file. */
export function huntSvg(drawing: HuntDrawing, options: SvgOptions = {}): string {
  checkFields("drawing", drawing, "board", "pieces");
  const board = at({ field: "drawing.board" }, () => createRules(drawing.board));
  const point = z.literal(Object.keys(board.points));
  const move = z.object({
    from: z.nullable(point),
    to: point,
    landings: z.optional(z.array(point)),
    taken: z.optional(z.array(point)),
  });
  const layers = z.strictObject({
    board: z.unknown(),
    pieces: z.object({ white: z.array(point), black: z.nullable(point), hand: z.optional(whole(0, board.hand ?? 0)) }),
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
