import type { VNode } from "preact";
import { fromRecord } from "../../../../../solitaire/game.js";
import type { ScreenProps } from "../../../../kit/router.js";
import { UnopenedGame } from "../../../../kit/saved/unopened.js";
import { useGame } from "../../../../kit/store/games.js";
import { Chooser } from "./chooser.js";
import { Editor } from "./editor.js";
import { OpenDaily, OpenLinked, OpenNew } from "./opening.js";
import { Play } from "./play.js";
import { Walkthrough } from "./walkthrough.js";
import "../../solitaire.css";

export default function Screen({ path: [name, day], query }: ScreenProps): VNode {
  const code = query.get("p");
  if (name === "edit") return <Editor code={code} />;
  if (name === "solution") return <Walkthrough key={code} code={code ?? ""} />;
  if (name === "new") return <OpenNew />;
  if (name === "daily") return <OpenDaily key={day} day={day} />;
  if (name !== undefined) return <StoredGame key={name} id={name} />;
  return code === null ? <Chooser /> : <OpenLinked key={code} code={code} hints={query.get("hints") !== "off"} />;
}

function StoredGame({ id }: { readonly id: string }): VNode {
  const game = useGame(id, fromRecord);
  return game.status === "open" ? (
    <Play id={id} game={game.value} save={game.save} />
  ) : (
    <UnopenedGame id={id} game={game} />
  );
}
