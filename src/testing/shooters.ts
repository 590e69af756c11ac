import { unshotCells } from "../sea/position.js";

/** Shoots in reading order, so its score is the place of the fleet's last cell. */
export const inOrder = (view) => unshotCells(view).slice(0, view.shots);

export const atRandom = (view, random) => random.shuffled(unshotCells(view)).slice(0, view.shots);
