import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { otherSeat, type Seat } from "../../../../../core/seat.js";
import { seaWords } from "../../../../../i18n/web/sea.js";
import { t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { announce, forgetAnnouncements } from "../../../../kit/ui/notices.js";
import { turnText } from "../../battle/words.js";
import { nameAt, type SeatedBattle } from "../../seated.js";

/** Stands in for both boards while a shared device changes hands. */
export function Cover({
  seated,
  seat,
  onLift,
}: {
  readonly seated: SeatedBattle;
  readonly seat: Seat;
  readonly onLift: () => void;
}): VNode {
  const name = nameAt(seated.details, seat);
  const heading = t(seated.game.phase === "placing" ? seaWords.coverPlace : seaWords.coverShoot, { name });
  const last = seated.game.turns[otherSeat(seat)].at(-1);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not the button: a second press of Enter by the player who passed must not lift the cover.
    card.current!.focus({ preventScroll: true });
    forgetAnnouncements();
    announce(heading);
  }, []);
  return (
    <div ref={card} class="card sea-cover" tabIndex={-1}>
      <img src="./icon.svg" alt="" width="88" height="88" />
      <h2>{heading}</h2>
      {last && <p>{`${nameAt(seated.details, otherSeat(seat))}: ${turnText(seated.game.rules, last)}`}</p>}
      <p class="muted">{t(seaWords.noPeeking)}</p>
      <Button kind="primary" onClick={onLift}>
        {t(seaWords.lift)}
      </Button>
    </div>
  );
}
