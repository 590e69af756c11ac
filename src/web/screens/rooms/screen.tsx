import type { VNode } from "preact";
import { plainCode } from "../../../wire/rooms.js";
import { idIn } from "../../kit/network/api.js";
import type { ScreenProps } from "../../kit/router.js";
import { useLinkedRules } from "../../online/setup-fields.js";
import { Entrance } from "./entrance.js";
import { JoinRoom } from "./join.js";
import { Room } from "./room.js";
import "./rooms.css";

/** `#/rooms` opens and joins rooms, `#/rooms/CODE` is a way in, and `#/rooms/ID` is the room for those who have a seat. */
export default function Screen({ path: [name], query }: ScreenProps): VNode {
  useLinkedRules(query);
  if (name === undefined) return <Entrance />;
  if (/^[\w-]{12}/.test(name)) return <Room key={name} id={idIn(name)} query={query} />;
  return <JoinRoom key={name} code={plainCode(name)} />;
}
