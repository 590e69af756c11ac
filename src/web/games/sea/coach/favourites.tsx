import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fleetCoachWords as words } from "../../../../i18n/web/coach.js";
import { checkFleet, type Fleet, sortedFleet } from "../../../../sea/fleet.js";
import { boardKeyOf } from "../../../../sea/players/board-key.js";
import type { Rules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { keptUnder } from "../../../kit/store/set-aside.js";
import { readText, removeKey, writeText } from "../../../kit/store/storage.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { SeaPicture } from "../board/picture.js";
import "./coach.css";

// Each fleet has its own key, so that two tabs, or a restored backup, add up.
const prefixOf = (rules: Rules): string => `favourite-fleet:${boardKeyOf(rules)}:`;
const keyOf = (rules: Rules, fleet: Fleet): string => prefixOf(rules) + sortedFleet(fleet).join(" ");
const isFavourite = (rules: Rules, fleet: Fleet): boolean => readText(keyOf(rules, fleet)) !== null;

function toggle(rules: Rules, fleet: Fleet): void {
  if (isFavourite(rules, fleet)) removeKey(keyOf(rules, fleet));
  else writeText(keyOf(rules, fleet), JSON.stringify(fleet));
}

function favouritesFor(rules: Rules): Fleet[] {
  const read = (stored: unknown): Fleet | undefined =>
    stored === undefined ? undefined : checkFleet(rules, stored as Fleet);
  return keptUnder(prefixOf(rules), words.oneFavourite, read).sort((a, b) => (String(a) < String(b) ? -1 : 1));
}

interface FavouritesProps {
  readonly rules: Rules;
  /** The one on the board, if it is whole. */
  readonly fleet: Fleet | null;
  readonly onPick?: (fleet: Fleet) => void;
}

export function Favourites({ rules, fleet, onPick }: FavouritesProps): VNode {
  const favourites = favouritesFor(rules);
  // The list stays as it was opened, so that a fleet removed by a slip can be put back.
  const [listed, setListed] = useState<readonly Fleet[] | null>(null);
  const pick = (picked: Fleet): void => {
    setListed(null);
    onPick?.(picked);
  };
  return (
    <div class="row favourite-tools">
      <Button
        icon="star"
        once
        disabled={!fleet}
        pressed={fleet !== null && isFavourite(rules, fleet)}
        onClick={() => toggle(rules, fleet!)}
      >
        {t(words.favourite)}
      </Button>
      {onPick && favourites.length > 0 && (
        <Button onClick={() => setListed(favourites)}>{t(words.favourites, { count: favourites.length })}</Button>
      )}
      {listed && (
        <Dialog title={t(words.favouritesTitle)} onClose={() => setListed(null)}>
          <ul class="favourite-fleets">
            {listed.map((one, at) => (
              <li key={String(one)} class={isFavourite(rules, one) ? undefined : "removed"}>
                <button type="button" aria-label={t(words.use, { number: at + 1 })} onClick={() => pick(one)}>
                  <SeaPicture board={rules} ships={one} bare />
                </button>
                {isFavourite(rules, one) ? (
                  <Button
                    kind="quiet"
                    once
                    icon="trash"
                    label={t(words.remove, { number: at + 1 })}
                    onClick={() => toggle(rules, one)}
                  />
                ) : (
                  <Button kind="quiet" once icon="undo" label={t(words.restore)} onClick={() => toggle(rules, one)} />
                )}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
