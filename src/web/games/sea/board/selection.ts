import type { Cell } from "../../../../sea/cells.js";

export function toggled(cells: readonly Cell[], cell: Cell): Cell[] {
  return cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell];
}
