import { freshSeed } from "../../../core/random.js";
import { newGame } from "../../../hunt/game.js";
import { createRules } from "../../../hunt/game-file.js";
import type { Level } from "../../../hunt/opponent/levels.js";
import { startPosition } from "../../../hunt/position.js";
import { presetRules } from "../../../hunt/presets.js";
import { toRecord } from "../../../hunt/record.js";
import { SIDES, type Side } from "../../../hunt/rules.js";
import { huntLevels, huntSides } from "../../../i18n/hunt.js";
import { playWords } from "../../../i18n/web/play.js";
import { href, navigate } from "../../kit/router.js";
import { addGame } from "../../kit/store/games.js";
import { keptChoice, keptSetting } from "../../kit/store/kept.js";
import { wordsOn } from "./board/drawing.js";
import type { Setting } from "./links.js";
import { gameTitle } from "./words.js";

// What was last chosen for a new game.
export const lastRules = keptSetting("hunt-rules", (stored) => (stored ? createRules(stored) : presetRules()));
export const onlineRules = keptSetting("online-hunt-rules", (stored) => (stored ? createRules(stored) : presetRules()));
export const chosenSide = keptChoice("hunt-side", [...SIDES, "both"]);
export const chosenLevel = keptChoice<Level>("hunt-level", ["club", "beginner", "master", "perfect"]);

/** Stores a new game and opens it. */
export function beginGame({ rules, start }: Setting, levels: Readonly<Record<Side, Level | null>>): void {
  const players = SIDES.map((side) => (levels[side] ? { level: levels[side] } : {}));
  navigate(href(`hunt/${addGame(toRecord(newGame(rules, start), { players, seed: freshSeed() }))}`));
}

export const lastSetting = (): Setting => ({ rules: lastRules.value, start: startPosition(lastRules.value) });

export function startChosenHunt(setting = lastSetting()): void {
  const levelOf = (side: Side): Level | null => (["both", side].includes(chosenSide.value) ? null : chosenLevel.value);
  beginGame(setting, { white: levelOf("white"), black: levelOf("black") });
}

export function describeChosenHunt(): string[] {
  const [t, side] = [wordsOn(lastRules.value), chosenSide.value];
  const players = side === "both" ? [playWords.twoPlayers] : [huntSides[side], huntLevels[chosenLevel.value]];
  return [gameTitle(lastRules.value), ...players.map((words) => t(words))];
}
