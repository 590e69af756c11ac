import type { Message } from "../../i18n/translate.js";
import { doorHints, doorNames, doorWords } from "../../i18n/web/doors.js";
import { sharingWords } from "../../i18n/web/sharing.js";
import { shell } from "../../i18n/web/shell.js";
import type { IconName } from "../kit/ui/icon.js";
import { GAMES } from "./index.js";
import type { DoorId, Tab } from "./module.js";

/** One way in from the home page and the menu. It opens its first tab, and the header shows the others. */
export interface Door {
  readonly name: Message;
  readonly icon: IconName;
  readonly tabs: readonly [Tab, ...Tab[]];
}

const single = (screen: string, name: Message, icon: IconName): Door => ({ name, icon, tabs: [{ screen, name }] });

function door(
  id: DoorId,
  icon: IconName,
  own: readonly Tab[],
  last: readonly Tab[] = [],
): Door & { readonly about: Message } {
  const [first, ...others] = [
    ...own,
    ...GAMES.flatMap(({ tools }) => tools.filter((tool) => tool.door === id)),
    ...last,
  ];
  return { name: doorNames[id], about: doorHints[id], icon, tabs: [first!, ...others] };
}

export const GAME_DOORS = GAMES.map(({ id, name, icon }) => single(id, name, icon));
export const DAILY_DOOR = single("daily", shell.daily, "calendar");
export const FRIEND_DOOR = single("online", doorWords.friend, "people");
const OPEN_DOOR = single("open", sharingWords.open, "link");

/** All that is not a game. */
export const OTHER_DOORS = [
  door("learn", "book", [{ screen: "lessons", name: shell.lessons }]),
  door("teach", "easel", [
    { screen: "plans", name: doorWords.plans },
    { screen: "sets", name: doorWords.sets },
    { screen: "worksheet", name: doorWords.worksheet },
    // Pupils are inside a room too, and a teacher's tabs would lead them away.
    { screen: "rooms", name: doorWords.rooms, onlyAtEntrance: true },
  ]),
  door("tools", "compasses", [], [{ screen: "tables", name: doorWords.tables }]),
  door("mine", "person", [
    { screen: "progress", name: shell.progress },
    { screen: "games", name: doorWords.games },
  ]),
];

/** A wide header has room for these. */
export const MAIN_DOORS: readonly Door[] = [...GAME_DOORS, DAILY_DOOR, FRIEND_DOOR, ...OTHER_DOORS];

export const DOORS: readonly Door[] = [...MAIN_DOORS, OPEN_DOOR];

export const doorTo = (screen: string): Door | undefined =>
  DOORS.find(({ tabs }) => tabs.some((tab) => tab.screen === screen));
