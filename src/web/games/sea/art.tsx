import type { VNode } from "preact";
import type { ShotOutcome } from "../../../sea/answer.js";
import type { Cell } from "../../../sea/cells.js";
import { chartOf } from "../../../sea/marks.js";
import { singleShot } from "../../../sea/position.js";
import { PRESETS } from "../../../sea/presets.js";
import { SeaPicture } from "./board/picture.js";

const rules = { ...PRESETS.classic, width: 6, height: 6, fleet: [3, 2, 2, 1] };
const FLEET = [[25, 26, 27], [11, 17], [7, 8], [35]];
const SHOTS: readonly (readonly [Cell, ShotOutcome])[] = [
  [21, "miss"],
  [7, "hit"],
  [8, "sunk"],
  [4, "miss"],
  [30, "miss"],
  [26, "hit"],
];

/** A game half played. */
export function SeaArt(): VNode {
  const { marks, sunkShips } = chartOf({ rules, turns: SHOTS.map(([cell, outcome]) => singleShot(cell, outcome)) });
  return <SeaPicture board={rules} ships={FLEET} marks={marks} wrecks={sunkShips} selected={[17]} bare />;
}
