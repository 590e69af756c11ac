import type { VNode } from "preact";
import { doorWords } from "../../../i18n/web/doors.js";
import { setWords } from "../../../i18n/web/sets.js";
import { TEACH_DOOR } from "../../games/doors.js";
import { Places } from "../../games/places.js";
import { roomSeats } from "../../kit/network/room-seats.js";
import { href } from "../../kit/router.js";
import { Row } from "../../kit/saved/row.js";
import { t } from "../../kit/settings.js";
import { Page } from "../../kit/ui/page.js";
import { RoomRow } from "../../online/room-row.js";
import { soundSets } from "../../sets/store.js";
import { setTitle } from "../../sets/words.js";

const LATEST = 2;

/** The teacher's desk: all that can be made, and the rooms and sets that were in hand last. */
export default function Teach(): VNode {
  const rooms = roomSeats().filter(({ role }) => role === "host");
  const sets = soundSets();
  return (
    <Page title={t(TEACH_DOOR.name)} narrow>
      <Places door={TEACH_DOOR} />
      {rooms.length + sets.length > 0 && (
        <>
          <h2>{t(doorWords.latest)}</h2>
          <ul class="game-list">
            {rooms.slice(0, LATEST).map((seat) => (
              <RoomRow key={seat.id} seat={seat} />
            ))}
            {sets.slice(0, LATEST).map(({ id, set }) => (
              <Row
                key={id}
                to={href(`sets/${id}`)}
                title={setTitle(set)}
                facts={[t(setWords.count, { count: set.problems.length })]}
              />
            ))}
          </ul>
        </>
      )}
    </Page>
  );
}
