import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { otherSeat, type Seat } from "../../../../../core/seat.js";
import { seaWords } from "../../../../../i18n/web/sea.js";
import { t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { announce, forgetAnnouncements } from "../../../../kit/ui/notices.js";
import { turnText } from "../../battle/words.js";
import { nameAt, type SeatedBattle } from "../../seated.js";

interface CoverProps {
  readonly seated: SeatedBattle;
  readonly seat: Seat;
  /** Whether the last tap fell in the lower half of the screen. The button keeps to the other half. */
  readonly tappedLow: boolean;
  readonly onLift: () => void;
}

/** Stands in for both boards while a shared device changes hands. No repeat of the tap that brought it can lift it. */
export function Cover({ seated, seat, tappedLow, onLift }: CoverProps): VNode {
  const name = nameAt(seated.details, seat);
  const heading = t(seated.game.phase === "placing" ? seaWords.coverPlace : seaWords.coverShoot, { name });
  const last = seated.game.turns[otherSeat(seat)].at(-1);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not the button: a second press of Enter by the player who passed must not lift the cover.
    card.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
    forgetAnnouncements();
    announce(heading);
  }, []);
  return (
    <div ref={card} class={tappedLow ? "card sea-cover button-first" : "card sea-cover"} tabIndex={-1}>
      <div>
        <img src="./icon.svg" alt="" width="88" height="88" />
        <h2>{heading}</h2>
        {last && <p>{`${nameAt(seated.details, otherSeat(seat))}: ${turnText(seated.game.rules, last)}`}</p>}
        <p class="muted">{t(seaWords.noPeeking)}</p>
      </div>
      <Button kind="primary" onClick={onLift}>
        {t(seaWords.lift)}
      </Button>
    </div>
  );
}
