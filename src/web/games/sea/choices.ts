import { createRandom, freshSeed } from "../../../core/random.js";
import { SEATS } from "../../../core/seat.js";
import { levelNames } from "../../../i18n/sea.js";
import { seaWords } from "../../../i18n/web/sea.js";
import { LEVELS } from "../../../sea/players/player.js";
import { PRESETS } from "../../../sea/presets.js";
import { createRules } from "../../../sea/rules-file.js";
import { t } from "../../kit/settings.js";
import { keptChoice, keptSetting } from "../../kit/store/kept.js";
import { rulesName } from "./rules/choices.js";
import { startGame } from "./seated.js";

// What was last chosen for a new game.
export const opponent = keptChoice("sea-opponent", ["computer", "friend"]);
export const level = keptSetting("sea-level", (stored) => LEVELS.find((known) => known === stored) ?? "captain");
export const first = keptChoice("sea-first", [0, 1, "toss"]);
export const rules = keptSetting("sea-rules", (stored) => (stored ? createRules(stored) : PRESETS.classic));
export const instantReplies = keptChoice("sea-instant-replies", [false, true]);
export const onlineRules = keptSetting("online-sea-rules", (stored) =>
  stored ? createRules(stored) : PRESETS.classic,
);
export const names = SEATS.map((seat) =>
  keptSetting(`sea-name-${seat}`, (stored) => (typeof stored === "string" ? stored : "")),
);

export function startChosenBattle(): void {
  const people = names.map(({ value }) => (value.trim() ? { name: value.trim() } : {}));
  const players = opponent.value === "friend" ? people : [{}, { level: level.value }];
  startGame(rules.value, players, first.value === "toss" ? createRandom(freshSeed()).pick(SEATS) : first.value);
}

export function describeChosenBattle(): string[] {
  return [rulesName(rules.value), t(opponent.value === "friend" ? seaWords.friend : levelNames[level.value])];
}
