import type { VNode } from "preact";
import { href } from "../kit/router.js";
import { Row } from "../kit/saved/row.js";
import { t } from "../kit/settings.js";
import type { Door } from "./doors.js";

/** What lies behind a door. */
export function Places({ door }: { readonly door: Door }): VNode {
  return (
    <ul class="game-list places">
      {door.places?.map(({ screen, name, about }) => (
        <Row key={screen} to={href(screen)} title={t(name)} facts={[t(about)]} />
      ))}
    </ul>
  );
}
