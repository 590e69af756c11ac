import { gamePlaceHints } from "../../../i18n/web/doors.js";
import { homeWords } from "../../../i18n/web/home.js";
import { shell } from "../../../i18n/web/shell.js";
import { presetOf } from "../../../sea/presets.js";
import type { Rules } from "../../../sea/rules.js";
import { t } from "../../kit/settings.js";
import type { GameModule, OnlineGame } from "../module.js";
import { SeaArt } from "./art.js";
import { describeChosenBattle, onlineRules, startChosenBattle } from "./choices.js";
import { daily } from "./daily-part.js";
import { rulesName } from "./rules/choices.js";
import { SAVED_BATTLES } from "./saved.js";
import { SAVED_NOTES } from "./saved-notes.js";

export const seaModule: GameModule = {
  id: "sea",
  name: shell.sea,
  about: homeWords.sea,
  icon: "ship",
  Art: SeaArt,
  quick: { start: startChosenBattle, describe: describeChosenBattle },
  places: [
    { screen: "adviser", name: shell.adviser, about: gamePlaceHints.adviser, door: "tools" },
    { screen: "profile", name: homeWords.profileName, about: gamePlaceHints.profile, door: "mine" },
  ],
  saved: [SAVED_BATTLES, SAVED_NOTES],
  progress: () => import("./progress/index.js"),
  daily,
  online: {
    rules: onlineRules,
    title: (rules) => (presetOf(rules) === "classic" ? t(shell.sea) : `${t(shell.sea)}: ${rulesName(rules)}`),
    isLopsided: false,
    parts: () => import("./online/index.js"),
    chat: () => import("./chat/index.js"),
  } satisfies OnlineGame<Rules>,
};
