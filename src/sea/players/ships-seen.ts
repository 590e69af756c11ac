import { constraintsOf } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import { isSunk } from "../game.js";
import { listLayouts } from "../odds/layouts.js";
import { checkPosition, type Position } from "../position.js";

const MOST_LAYOUTS = 200;
const LISTING_WORK = 1e7;

/** The ships that a shooter has found. Where a sunk fleet can be cut into ships in several ways, it is one of those. */
export function shipsSeenIn(position: Position): Fleet {
  checkPosition(position);
  const whole = isSunk(position) ? listLayouts(position, MOST_LAYOUTS, { budget: { work: LISTING_WORK } })?.[0] : null;
  return whole ?? constraintsOf(position).located.map(({ cells }) => [...cells]);
}
