import type { VNode } from "preact";
import type { ScreenProps } from "../shell/router.js";
import { OnlineGame } from "./game.js";
import { Join } from "./join.js";
import { Lobby } from "./lobby.js";
import "./online.css";

/** `#/online` is the lobby, `#/online/ID` a game, and `#/online/ID/INVITE` an invitation. */
export default function Screen({ path: [id, invite] }: ScreenProps): VNode {
  if (id === undefined) return <Lobby />;
  return invite === undefined ? <OnlineGame key={id} id={id} /> : <Join key={id + invite} id={id} invite={invite} />;
}
