import { readFileSync } from "node:fs";
import { parsePosition } from "../src/sea/notation/position.js";
import type { Position } from "../src/sea/position.js";
import { PRESETS, type PresetName } from "../src/sea/presets.js";

const saved: { preset: PresetName; lines: string[] }[] = JSON.parse(
  readFileSync(new URL("estimate-positions.json", import.meta.url), "utf8"),
);

/** Ten each of `salvo-3` and `salvo-ships`, from real play, early to late. */
export const SALVO_POSITIONS: readonly Position[] = saved
  .filter(({ preset }) => PRESETS[preset].salvo !== 1)
  .map(({ preset, lines }) => parsePosition(PRESETS[preset], lines.join("\n")));
