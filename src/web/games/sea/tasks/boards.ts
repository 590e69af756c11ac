import { allCells, type BoardSize, type Cell, namedCells } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import type { Mark } from "../../../../sea/marks.js";
import { PRESETS } from "../../../../sea/presets.js";
import type { Rules } from "../../../../sea/rules.js";

const MOST_GROUPS = 16;

/** Classic rules on a square board of another size, with other ships. */
export function smallRules(side: number, fleet: Rules["fleet"], salvo = 1): Rules {
  return { ...PRESETS.classic, width: side, height: side, fleet, salvo };
}

/** Reads ships such as "b2 c2 d2". */
export function shipsAt(board: BoardSize, ...ships: readonly string[]): Fleet {
  return ships.map((names) => namedCells(board, names.split(" ")));
}

/** A step's board is kept as groups of small numbers, such as `3_10.11.12`. */
export function writeGroups(groups: readonly (readonly number[])[]): string {
  return groups.map((group) => group.join(".")).join("_");
}

/** Reads `writeGroups` back. Anything that is not a cell of the board, or repeats in its group, is dropped. */
export function readGroups({ width, height }: BoardSize, text: string): Cell[][] {
  const isCell = (word: string): boolean => /^\d{1,3}$/.test(word) && Number(word) < width * height;
  return text.split("_", MOST_GROUPS).map((group) => [...new Set(group.split(".").filter(isCell).map(Number))]);
}

export function marked(board: BoardSize, cells: readonly Cell[], mark: Mark): Mark[] {
  return allCells(board).map((cell) => (cells.includes(cell) ? mark : "unknown"));
}

/** The ships that none of the `shots` has hit. */
export function untouched(ships: Fleet, shots: readonly Cell[]): Fleet {
  return ships.filter((ship) => !ship.some((cell) => shots.includes(cell)));
}

export function holds(fleet: Fleet, cell: Cell): boolean {
  return fleet.some((ship) => ship.includes(cell));
}

/** The cells that hold a ship in every one of the layouts. */
export function sureCells(layouts: readonly Fleet[]): Cell[] {
  return (layouts[0] ?? []).flat().filter((cell) => layouts.every((fleet) => holds(fleet, cell)));
}

/** One cruiser, found by salvos of three. */
export const CRUISER = smallRules(5, [3], 3);

export const SHAPES = { corner: ["##", "#."], square: ["##", "##"] };
