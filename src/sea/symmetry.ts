import { allCells, type Cell, columnOf, rowOf } from "./cells.js";
import type { Fleet } from "./fleet.js";
import { blockedCells, type Rules } from "./rules.js";

/** Where each cell goes. */
export type Symmetry = readonly Cell[];

/** The turns and mirrorings that take the board, with its blocked cells, to itself. The identity is first. */
export function symmetriesOf(rules: Rules): Symmetry[] {
  const { width, height } = rules;
  const blocked = blockedCells(rules);
  const symmetries = Array.from({ length: width === height ? 8 : 4 }, (_, moves) =>
    allCells(rules).map((cell) => {
      const x = moves & 1 ? width - 1 - columnOf(rules, cell) : columnOf(rules, cell);
      const y = moves & 2 ? height - 1 - rowOf(rules, cell) : rowOf(rules, cell);
      return moves & 4 ? x * width + y : y * width + x;
    }),
  );
  return symmetries.filter((image) => [...blocked].every((cell) => blocked.has(image[cell]!)));
}

export function imageOf(symmetry: Symmetry, cells: readonly Cell[]): Cell[] {
  return cells.map((cell) => symmetry[cell]!).sort((a, b) => a - b);
}

/** Groups fleets that are turns or mirror images of each other, in order of first appearance. */
export function symmetryClasses(rules: Rules, fleets: readonly Fleet[]): Fleet[][] {
  const symmetries = symmetriesOf(rules);
  const classes = new Map<string, Fleet[]>();
  for (const fleet of fleets) {
    const names = symmetries.map((symmetry) =>
      fleet
        .map((ship) => imageOf(symmetry, ship).join())
        .sort()
        .join(" "),
    );
    const name = names.sort()[0]!;
    if (!classes.has(name)) classes.set(name, []);
    classes.get(name)!.push(fleet);
  }
  return [...classes.values()];
}
