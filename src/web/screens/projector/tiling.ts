export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Tiling {
  readonly columns: number;
  /** Of one tile's boards, and of the type above them. */
  readonly width: number;
  readonly fontSize: number;
}

/** The space around a tile, and a line of its text, in units of the type's size. */
const [GAP, LINE] = [0.8, 1.45];

/**
 * The largest tiles that fit `count` games into `area`. `shape` is the width of a game's boards over their height.
 * `lines` of text go with each, and `letters` must fit across one.
 */
export function tiling(area: Size, count: number, shape: number, lines: number, letters: number): Tiling {
  const options = Array.from({ length: count }, (_, index): Tiling => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    const byWidth = area.width / columns / (1 + GAP / letters);
    const byHeight = area.height / rows / (1 / shape + (lines * LINE + GAP) / letters);
    const width = Math.floor(Math.min(byWidth, byHeight));
    return { columns, width, fontSize: width / letters };
  });
  return options.reduce((best, option) => (option.width > best.width ? option : best));
}
