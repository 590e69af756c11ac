import { stripVTControlCharacters } from "node:util";
import type { Output } from "./output.js";

/** Lines of text that belong together, such as a board under its title. */
export type Block = readonly string[];

const GAP = 5;

export function titled(out: Output, title: string, block: Block): Block {
  return [out.paint("bold", title), ...block];
}

/** Sets blocks side by side, as many to a row as the terminal has room for. Into a file they go 80 columns wide. */
export function sideBySide(out: Output, blocks: readonly Block[]): Block {
  const room = out.stream.columns || 80;
  const shelves: Block[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const block of blocks) {
    const fits = used + GAP + blockWidth(block) <= room;
    if (fits) shelves.at(-1)!.push(block);
    else shelves.push([block]);
    used = (fits ? used + GAP : 0) + blockWidth(block);
  }
  return shelves.flatMap((shelf, index) => [...(index > 0 ? [""] : []), ...joinShelf(shelf)]);
}

function joinShelf(shelf: readonly Block[]): Block {
  const widths = shelf.map(blockWidth);
  return Array.from({ length: Math.max(...shelf.map(({ length }) => length)) }, (_, row) =>
    shelf
      .map(({ [row]: line = "" }, index) => line + " ".repeat(widths[index]! + GAP - widthOf(line)))
      .join("")
      .trimEnd(),
  );
}

/** Lines up rows of plain text in columns. The first row is the heading. */
export function columns(out: Output, rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row, index) => {
    const line = row.map((text, column) => text.padEnd(widths[column]!)).join("  ");
    return index === 0 ? out.paint("dim", line.trimEnd()) : line.trimEnd();
  });
}

/** A blank line, a title, and the lines under it. */
export function section(out: Output, title: string, lines: readonly string[]): string[] {
  return ["", out.paint("bold", title), ...lines];
}

export const widthOf = (text: string): number => stripVTControlCharacters(text).length;
const blockWidth = (block: Block): number => Math.max(...block.map(widthOf));
