import * as z from "zod/mini";
import { fleetCoachWords } from "../../../../i18n/web/coach.js";
import { type Fleet, sortedFleet } from "../../../../sea/fleet.js";
import { boardKeyOf } from "../../../../sea/players/board-key.js";
import type { Rules } from "../../../../sea/rules.js";
import { storedKind } from "../../../kit/store/kinds.js";

// The id holds the board and the fleet, so two with one id are the same.
const favourites = storedKind<Fleet>({
  key: "favourite-fleet:*",
  what: fleetCoachWords.oneFavourite,
  read: (stored) => z.array(z.array(z.int())).parse(stored),
  merge: (mine) => mine,
});

const idOf = (rules: Rules, fleet: Fleet): string => `${boardKeyOf(rules)}:${sortedFleet(fleet).join(" ")}`;

export const isFavourite = (rules: Rules, fleet: Fleet): boolean => !!favourites.at(idOf(rules, fleet)).value;

export function toggleFavourite(rules: Rules, fleet: Fleet): void {
  favourites.at(idOf(rules, fleet)).value = isFavourite(rules, fleet) ? undefined : fleet;
}

export function favouritesFor(rules: Rules): Fleet[] {
  return [...favourites.all()]
    .flatMap(([id, fleet]) => (id === idOf(rules, fleet) ? [fleet] : []))
    .sort((a, b) => (String(a) < String(b) ? -1 : 1));
}
