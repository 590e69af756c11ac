import type { Rules } from "../../../hunt/rules.js";
import { gamePlaceHints } from "../../../i18n/web/doors.js";
import { homeWords } from "../../../i18n/web/home.js";
import { shell } from "../../../i18n/web/shell.js";
import type { GameModule, OnlineGame } from "../module.js";
import { HuntArt } from "./art.js";
import { describeChosenHunt, onlineRules, startChosenHunt } from "./choices.js";
import { daily } from "./daily-part.js";
import { SAVED_HUNTS } from "./saved.js";
import { gameTitle } from "./words.js";

export const huntModule: GameModule = {
  id: "hunt",
  name: shell.hunt,
  about: homeWords.hunt,
  icon: "paw",
  Art: HuntArt,
  quick: { start: startChosenHunt, describe: describeChosenHunt },
  places: [
    { screen: "explorer", name: shell.explorer, about: gamePlaceHints.explorer, door: "tools" },
    { screen: "draw", name: shell.draw, about: gamePlaceHints.draw, door: "tools" },
  ],
  saved: [SAVED_HUNTS],
  progress: () => import("./progress.js"),
  daily,
  online: {
    rules: onlineRules,
    title: gameTitle,
    isLopsided: true,
    parts: () => import("./online/index.js"),
    chat: () => import("./chat/index.js"),
  } satisfies OnlineGame<Rules>,
};
