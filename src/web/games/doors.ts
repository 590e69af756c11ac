import type { Message } from "../../i18n/translate.js";
import { doorHints, doorNames, doorWords, placeHints } from "../../i18n/web/doors.js";
import { sharingWords } from "../../i18n/web/sharing.js";
import { shell } from "../../i18n/web/shell.js";
import type { IconName } from "../kit/ui/icon.js";
import { GAMES } from "./index.js";
import type { DoorId, Place } from "./module.js";

/** One way in from the home page and the menu. Its screen lists the places behind it, and each of those leads back. */
export interface Door extends Place {
  readonly icon: IconName;
  readonly places?: readonly Place[];
}

const door = (id: DoorId, screen: string, icon: IconName, places: readonly Place[] = []): Door => ({
  screen,
  icon,
  name: doorNames[id],
  about: doorHints[id],
  places,
});

const ofGames = (id: DoorId): Place[] => GAMES.flatMap(({ places }) => places.filter(({ door }) => door === id));

const place = (screen: keyof typeof placeHints, name: Message): Place => ({ screen, name, about: placeHints[screen] });

export const DAILY_DOOR = door("daily", "daily", "calendar");
export const FRIEND_DOOR = door("friend", "online", "people");
export const TEACH_DOOR = door("teach", "teach", "easel", [
  place("plans", doorWords.plans),
  place("sets", shell.sets),
  place("worksheet", shell.worksheet),
  ...ofGames("teach"),
  // Pupils are inside a room too, and a teacher's door would lead them away.
  { ...place("rooms", shell.rooms), onlyAtEntrance: true },
]);
export const TOOLS_DOOR = door("tools", "tools", "compasses", [...ofGames("tools"), place("tables", doorWords.tables)]);
export const MY_DOOR = door("mine", "progress", "person", [place("games", shell.games), ...ofGames("mine")]);

/** All that is not a game. */
export const OTHER_DOORS = [door("learn", "lessons", "book"), TEACH_DOOR, TOOLS_DOOR, MY_DOOR];

/** A wide header has room for these. */
export const MAIN_DOORS: readonly Door[] = [
  ...GAMES.map(({ id, name, about, icon }) => ({ screen: id, name, about, icon })),
  DAILY_DOOR,
  FRIEND_DOOR,
  ...OTHER_DOORS,
];

export const OPEN_DOOR: Door = { screen: "open", icon: "link", name: sharingWords.open, about: doorHints.open };

export const DOORS = [...MAIN_DOORS, OPEN_DOOR];

export const doorTo = (screen: string): Door | undefined =>
  DOORS.find((door) => [door, ...(door.places ?? [])].some((each) => each.screen === screen));
