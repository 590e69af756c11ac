import { KletkaError } from "../../core/errors.js";
import type { ShotOutcome } from "../answer.js";
import { parseCell } from "../cells.js";
import { emptyPosition, type Position, singleShot, withTurn } from "../position.js";
import type { Rules } from "../rules.js";

const CLEAN_SHOT = /^([a-z][1-9]\d?) (miss|hit|sunk)$/;

/**
 * Single shots as Kletka writes them in links and undo histories, or null for any other text. These need none of the
 * full reader's patterns, whose compiling would hold up a link's first map.
 */
export function readCleanShots(rules: Rules, text: string): Position | null {
  if (rules.salvo !== 1) return null;
  let position = emptyPosition(rules);
  try {
    for (const line of text.split("\n").filter(Boolean)) {
      const [, cell, outcome] = CLEAN_SHOT.exec(line) ?? [];
      if (!cell) return null;
      position = withTurn(position, singleShot(parseCell(rules, cell), outcome as ShotOutcome));
    }
  } catch (error) {
    // The full reader says where the fault is.
    if (error instanceof KletkaError) return null;
    throw error;
  }
  return position;
}
