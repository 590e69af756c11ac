import type { VNode } from "preact";
import { hostWords } from "../../../../i18n/web/rooms.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import type { RoomProps } from "../../../online/rooms/room-props.js";

export function Removed({ view: { removed = [] }, act }: RoomProps): VNode | null {
  if (removed.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t(hostWords.removed)}</h2>
      <ul class="room-games">
        {removed.map(({ player, name }) => (
          <li key={player}>
            <b class="grows">{name}</b>
            <Button
              kind="quiet"
              icon="undo"
              once
              label={t(hostWords.restoreNamed, { name })}
              onClick={() => act(`players/${player}/restore`)}
            >
              {t(hostWords.restore)}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
