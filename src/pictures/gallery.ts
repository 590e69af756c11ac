import { boxOf, el, picture, type SvgNode, text } from "./svg.js";

/** A picture, with any words to set under it. */
export interface Figure {
  readonly picture: SvgNode;
  readonly caption?: string;
}

const GAP = 20;
const FONT_SIZE = 17;
const LINE_HEIGHT = 23;
/** No font is at hand to measure, so a letter is taken to be this wide, which few are wider than. */
const LETTER_WIDTH = 0.62 * FONT_SIZE;
const LEAST_CAPTION_WIDTH = 240;

/** Several pictures in one, in rows of `across`. */
export function gallery(figures: readonly Figure[], across = 3): SvgNode {
  const boxes = figures.map((figure) => boxOf(figure.picture));
  const captioned = figures.some(({ caption }) => caption);
  const width = boxes.reduce((most, box) => Math.max(most, box[2]), captioned ? LEAST_CAPTION_WIDTH : 0);
  const height = boxes.reduce((most, box) => Math.max(most, box[3]), 0);
  const captions = figures.map(({ caption = "" }) => wrapped(caption, Math.floor(width / LETTER_WIDTH)));
  const lines = captions.reduce((most, { length }) => Math.max(most, length), 0);
  const [stepX, stepY] = [width + GAP, height + lines * LINE_HEIGHT + GAP];
  const cells = figures.map(({ picture: { attributes, children } }, index) =>
    el(
      "g",
      { transform: `translate(${(index % across) * stepX} ${Math.floor(index / across) * stepY})` },
      el("svg", { ...attributes, width, height }, children),
      captions[index]!.map((line, at) =>
        text({ x: width / 2, y: height + (at + 0.7) * LINE_HEIGHT, fill: "var(--text)", "font-size": FONT_SIZE }, line),
      ),
    ),
  );
  const [columns, rows] = [Math.min(across, figures.length), Math.ceil(figures.length / across)];
  return picture({ name: "gallery", box: [-GAP / 2, -GAP / 2, columns * stepX, rows * stepY] }, cells);
}

/** Breaks at spaces, and inside a word that is longer than a line. */
function wrapped(caption: string, most: number): string[] {
  const line = new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{${most}}`, "gu");
  return (caption.match(line) ?? []).map((each) => each.trim());
}
