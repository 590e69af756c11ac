import type { VNode } from "preact";
import { replayNotes } from "../../sea/notes.js";
import { UnopenedGame } from "../games/unopened.js";
import type { ScreenProps } from "../shell/router.js";
import { useGame } from "../store/games.js";
import { Notebook } from "./notebook.js";
import { Shelf } from "./shelf.js";
import "./adviser.css";

export default function AdviserScreen({ path: [id] }: ScreenProps): VNode {
  return id === undefined ? <Shelf /> : <StoredNotebook key={id} id={id} />;
}

function StoredNotebook({ id }: { readonly id: string }): VNode {
  const stored = useGame(id, replayNotes);
  if (stored.status !== "open") return <UnopenedGame id={id} game={stored} />;
  return <Notebook id={id} stored={stored.value} save={stored.save} />;
}
