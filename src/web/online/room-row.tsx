import type { VNode } from "preact";
import { onlineWords } from "../../i18n/web/online.js";
import type { RoomSeat } from "../kit/network/room-seats.js";
import { href } from "../kit/router.js";
import { Row } from "../kit/saved/row.js";
import { t } from "../kit/settings.js";
import { dayText } from "./words.js";

export function RoomRow({ seat: { id, title, role, since } }: { readonly seat: RoomSeat }): VNode {
  return <Row to={href(`rooms/${id}`)} title={title} facts={[t(onlineWords.roomRole, { role }), dayText(since)]} />;
}
