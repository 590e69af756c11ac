import { allCells, type Cell, connectedGroups } from "../../cells.js";
import { constraintsOf } from "../../constraints.js";
import { type Position, withMarks } from "../../position.js";

/** Runs of hits that no ship afloat can cover. Sinking one can use up the last longer ship, and so strand the next. */
export function stuckHits(position: Position): Cell[] {
  const stuck: Cell[] = [];
  for (;;) {
    const trial = withMarks(position, stuck, "sunk");
    const covered = new Set(constraintsOf(trial).allowed.flatMap(({ cells }) => cells));
    const hits = allCells(trial.rules).filter((cell) => trial.grid![cell] === "hit");
    const found = connectedGroups(trial.rules, hits).filter((run) => run.some((cell) => !covered.has(cell)));
    if (found.length === 0) return stuck.sort((a, b) => a - b);
    stuck.push(...found.flat());
  }
}
