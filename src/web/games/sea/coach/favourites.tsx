import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fleetCoachWords as words } from "../../../../i18n/web/coach.js";
import type { Fleet } from "../../../../sea/fleet.js";
import type { Rules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { SeaPicture } from "../board/picture.js";
import { favouritesFor, isFavourite, toggleFavourite } from "./stored.js";
import "./coach.css";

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
        onClick={() => toggleFavourite(rules, fleet!)}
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
                    onClick={() => toggleFavourite(rules, one)}
                  />
                ) : (
                  <Button
                    kind="quiet"
                    once
                    icon="undo"
                    label={t(words.restore)}
                    onClick={() => toggleFavourite(rules, one)}
                  />
                )}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
