import { homeWords } from "../../i18n/web/home.js";
import { shell } from "../../i18n/web/shell.js";
import { GAMES } from "./index.js";
import type { Section } from "./module.js";

export const SECTION_GROUPS: readonly Section["group"][] = ["play", "learn", "mine"];

/** The screen that starts each game. */
export const GAME_SECTIONS = GAMES.map(
  ({ id, name, about, icon }): Section => ({ screen: id, name, about, icon, group: "play" }),
);

const toolsIn = (group: Section["group"]): Section[] =>
  GAMES.flatMap(({ tools }) => tools).filter((tool) => tool.group === group);

/** Every other screen. The menu and the home page both follow this list. */
export const SECTIONS: readonly Section[] = [
  { screen: "daily", name: shell.daily, about: homeWords.daily, icon: "calendar", group: "play" },
  { screen: "online", name: shell.online, about: homeWords.online, icon: "link", group: "play" },
  { screen: "rooms", name: shell.rooms, about: homeWords.rooms, icon: "qr", group: "play" },
  ...toolsIn("play"),

  { screen: "lessons", name: shell.lessons, about: homeWords.lessons, icon: "hint", group: "learn" },
  ...toolsIn("learn"),
  { screen: "sets", name: shell.sets, about: homeWords.sets, icon: "check", group: "learn" },
  { screen: "worksheet", name: shell.worksheet, about: homeWords.worksheet, icon: "print", group: "learn" },

  { screen: "progress", name: shell.progress, about: homeWords.progress, icon: "chart", group: "mine" },
  { screen: "games", name: shell.games, about: homeWords.games, icon: "folder", group: "mine" },
  ...toolsIn("mine"),
];
