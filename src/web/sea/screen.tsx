import type { VNode } from "preact";
import { UnopenedGame } from "../games/unopened.js";
import type { ScreenProps } from "../shell/router.js";
import { useGame } from "../store/games.js";
import { Play } from "./play.js";
import { Setup } from "./setup.js";
import { openTable } from "./table.js";
import "./sea.css";

export default function SeaScreen({ path: [id] }: ScreenProps): VNode {
  return id === undefined ? <Setup /> : <StoredGame key={id} id={id} />;
}

function StoredGame({ id }: { readonly id: string }): VNode {
  const stored = useGame(id, openTable);
  if (stored.status !== "open") return <UnopenedGame id={id} game={stored} />;
  return <Play id={id} table={stored.value} save={stored.save} />;
}
