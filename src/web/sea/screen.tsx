import type { VNode } from "preact";
import { UnopenedGame } from "../saved/unopened.js";
import type { ScreenProps } from "../shell/router.js";
import { useGame } from "../store/games.js";
import { Play } from "./play.js";
import { openBattle } from "./seated.js";
import { Setup } from "./setup.js";
import "./sea.css";

export default function SeaScreen({ path: [id] }: ScreenProps): VNode {
  return id === undefined ? <Setup /> : <StoredGame key={id} id={id} />;
}

function StoredGame({ id }: { readonly id: string }): VNode {
  const stored = useGame(id, openBattle);
  if (stored.status !== "open") return <UnopenedGame id={id} game={stored} />;
  return <Play id={id} seated={stored.value} save={stored.save} />;
}
