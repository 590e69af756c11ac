import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { otherSeat, type Seat } from "../../core/seat.js";
import { seaWords } from "../../i18n/web/sea.js";
import { t } from "../shell/settings.js";
import { Button } from "../ui/controls.js";
import { announce, forgetAnnouncements } from "../ui/notices.js";
import { turnText } from "./battle/words.js";
import { nameAt, type Table } from "./table.js";

/** Stands in for both boards while a shared device changes hands. */
export function Cover({
  table,
  seat,
  onLift,
}: {
  readonly table: Table;
  readonly seat: Seat;
  readonly onLift: () => void;
}): VNode {
  const name = nameAt(table.details, seat);
  const heading = t(table.game.phase === "placing" ? seaWords.coverPlace : seaWords.coverShoot, { name });
  const last = table.game.turns[otherSeat(seat)].at(-1);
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
      {last && <p>{`${nameAt(table.details, otherSeat(seat))}: ${turnText(table.game.rules, last)}`}</p>}
      <p class="muted">{t(seaWords.noPeeking)}</p>
      <Button kind="primary" onClick={onLift}>
        {t(seaWords.lift)}
      </Button>
    </div>
  );
}
