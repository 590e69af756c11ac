import { allCells, type Cell, neighbours } from "../cells.js";
import { chartOf } from "../marks.js";
import { likeliestCells } from "../odds/likeliest.js";
import { joinsAtCorners } from "../rules.js";
import type { Shooter } from "./player.js";

/** Shoots at random until it wounds a ship, then around the wound. It skips only the cells that a player would dot. */
export const cadet: Shooter = (view, random) => {
  const { rules, turns } = view;
  const { marks } = chartOf(view);
  const wounds = new Set(allCells(rules).filter((cell) => marks[cell] === "hit"));
  // After a salvo it can only suspect every cell of the latest one that scored a hit.
  const suspects = turns.findLast(({ hit }) => hit > 0)?.cells.filter((cell) => marks[cell] === "unsure") ?? [];
  const interest = (cell: Cell): number => {
    if (marks[cell] !== "unknown") return 0;
    const around = neighbours(rules, cell, joinsAtCorners(rules));
    if (around.some((next) => wounds.has(next))) return 3;
    return around.some((next) => suspects.includes(next)) ? 2 : 1;
  };
  return likeliestCells(view, allCells(rules).map(interest), view.shots, random);
};
