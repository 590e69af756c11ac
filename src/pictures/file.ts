import * as z from "zod/mini";
import { checkArgument } from "../core/arguments.js";
import { gallery } from "./gallery.js";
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

const optionsSchema = z.partial(
  z.strictObject({ caption: z.string(), large: z.boolean(), letters: z.string(), letteredRows: z.boolean() }),
);

/** Checks the options, and makes the file. */
export function fileOf(options: SvgOptions, draw: (look: SvgOptions & { label?: string }) => SvgNode): string {
  const { caption, ...look } = checkArgument("options", optionsSchema, options);
  const picture = draw({ ...look, label: caption });
  return svgText(caption ? gallery([{ picture, caption }]) : picture);
}
