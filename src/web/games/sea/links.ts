import { formatPosition } from "../../../sea/notation/position.js";
import type { Position } from "../../../sea/position.js";
import { rulesParam } from "./rules/family.js";

/** A whole position, for an address. `rules` is a preset's name or a whole rules file. */
export function positionQuery(position: Position): Record<"rules" | "position", string | undefined> {
  return { rules: rulesParam(position.rules), position: formatPosition(position) || undefined };
}
