import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { recordOfNotes, replayNotes } from "../../../../../sea/advice/notes.js";
import type { Position } from "../../../../../sea/position.js";
import { fullSalvo } from "../../../../../sea/rules.js";
import type { ScreenProps } from "../../../../kit/router.js";
import { href, navigate } from "../../../../kit/router.js";
import { UnopenedGame } from "../../../../kit/saved/unopened.js";
import { keepOnce, useGame } from "../../../../kit/store/games.js";
import { lazyPage } from "../../../../kit/ui/lazy.js";
import { type Advising, linkedAdvising, linkedPosition } from "./links.js";
import { Notebook } from "./notebook.js";
import { linkedLevel } from "./use-advice.js";
import { keptAfloat } from "./use-aiming.js";
import "./adviser.css";

const Shelf = lazyPage(async () => ({ default: (await import("./shelf.js")).Shelf }));

export default function AdviserScreen({ path: [id], query }: ScreenProps): VNode | null {
  const linked = useMemo(() => (id === undefined ? linkedPosition(query) : null), [id, query]);
  useLayoutEffect(() => {
    if (linked) navigate(href(`adviser/${adopt(linked, linkedAdvising(query))}`), { replace: true });
  }, [linked]);
  if (linked) return null;
  return id === undefined ? <Shelf /> : <StoredNotebook key={id} id={id} />;
}

/** A shared position becomes the reader's own notes, with the advice that its sender saw. */
function adopt(position: Position, { seed, level, shots }: Advising): string {
  const id = keepOnce(recordOfNotes(position, { seed }));
  if (level) linkedLevel(id).value = level;
  if (shots) keptAfloat(id, position.rules).value = Math.min(shots, fullSalvo(position.rules));
  return id;
}

function StoredNotebook({ id }: { readonly id: string }): VNode {
  const stored = useGame(id, replayNotes);
  if (stored.status !== "open") return <UnopenedGame id={id} game={stored} />;
  return <Notebook id={id} stored={stored.value} save={stored.save} />;
}
