import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { recordOfNotes, replayNotes } from "../../sea/advice/notes.js";
import { UnopenedGame } from "../saved/unopened.js";
import type { ScreenProps } from "../shell/router.js";
import { href, navigate } from "../shell/router.js";
import { keepOnce, useGame } from "../store/games.js";
import { linkedPosition } from "./links.js";
import { Notebook } from "./notebook.js";
import { Shelf } from "./shelf.js";
import "./adviser.css";

export default function AdviserScreen({ path: [id], query }: ScreenProps): VNode | null {
  const linked = useMemo(() => (id === undefined ? linkedPosition(query) : null), [id, query]);
  useEffect(() => {
    // A shared position becomes the reader's own notes.
    if (linked) navigate(href(`adviser/${keepOnce(recordOfNotes(linked, {}))}`), { replace: true });
  }, [linked]);
  if (linked) return null;
  return id === undefined ? <Shelf /> : <StoredNotebook key={id} id={id} />;
}

function StoredNotebook({ id }: { readonly id: string }): VNode {
  const stored = useGame(id, replayNotes);
  if (stored.status !== "open") return <UnopenedGame id={id} game={stored} />;
  return <Notebook id={id} stored={stored.value} save={stored.save} />;
}
