import type { Message } from "../../i18n/translate.js";
import { homeWords } from "../../i18n/web/home.js";
import { shell } from "../../i18n/web/shell.js";
import type { IconName } from "../kit/ui/icon.js";

export const SECTION_GROUPS = ["play", "learn", "mine"] as const;

/** A screen other than a game's own. */
export interface Section {
  /** Its address is `#/SCREEN`. */
  readonly screen: string;
  readonly name: Message;
  readonly about: Message;
  readonly icon: IconName;
  readonly group: (typeof SECTION_GROUPS)[number];
  /** The header has room for five links, the games included. */
  readonly inHeader?: boolean;
}

/** The menu and the home page both follow this list. */
export const SECTIONS: readonly Section[] = [
  { screen: "daily", name: shell.daily, about: homeWords.daily, icon: "calendar", group: "play", inHeader: true },
  { screen: "online", name: shell.online, about: homeWords.online, icon: "link", group: "play" },
  { screen: "rooms", name: shell.rooms, about: homeWords.rooms, icon: "qr", group: "play" },

  { screen: "adviser", name: shell.adviser, about: homeWords.adviser, icon: "odds", group: "play" },

  { screen: "lessons", name: shell.lessons, about: homeWords.lessons, icon: "hint", group: "learn", inHeader: true },
  { screen: "explorer", name: shell.explorer, about: homeWords.explorer, icon: "zoomIn", group: "learn" },
  { screen: "draw", name: shell.draw, about: homeWords.draw, icon: "pencil", group: "learn" },
  { screen: "sets", name: shell.sets, about: homeWords.sets, icon: "check", group: "learn" },
  { screen: "worksheet", name: shell.worksheet, about: homeWords.worksheet, icon: "print", group: "learn" },

  { screen: "progress", name: shell.progress, about: homeWords.progress, icon: "chart", group: "mine" },
  { screen: "games", name: shell.games, about: homeWords.games, icon: "folder", group: "mine" },
  { screen: "profile", name: homeWords.profileName, about: homeWords.profile, icon: "star", group: "mine" },
];
