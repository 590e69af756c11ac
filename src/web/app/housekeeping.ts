import { SAVED_KINDS } from "../games/index.js";
import { route } from "../kit/router.js";
import { isCrowded } from "../kit/store/local.js";

/** Makes room in localStorage as it fills, looking at each change of address. */
export function keepRoomInStorage(): void {
  let isBusy = false;
  route.subscribe(async () => {
    if (isBusy || !isCrowded()) return;
    isBusy = true;
    // With no network the code may not load. The next address tries again.
    await import("../kit/saved/put-away.js").then(
      ({ putAwayOldGames }) => putAwayOldGames(SAVED_KINDS),
      () => {},
    );
    isBusy = false;
  });
}
