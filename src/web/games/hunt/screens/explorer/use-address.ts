import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { at } from "../../../../../core/errors.js";
import { formatPosition, parsePosition } from "../../../../../hunt/notation/position.js";
import { ROOT } from "../../../../../hunt/notation/tree.js";
import type { Position } from "../../../../../hunt/position.js";
import { href, navigate, route } from "../../../../kit/router.js";
import { keepStudy } from "./recent.js";
import { readStudy, type Study, studyQuery, withoutCurrent } from "./study.js";

/** How a study is looked at. */
export interface Viewpoint {
  readonly flipped: boolean;
  readonly hints: boolean;
}

export interface Shown {
  readonly study: Study;
  readonly view: Viewpoint;
  /** The position that is being set up. Until it is done, the study stays as it was. */
  readonly draft?: Position;
}

/** With `undoable`, the browser's Back button returns to what was shown before. */
type Show = (next: Shown, undoable?: boolean) => void;

/** What this tab showed when it last left the explorer. */
let left: Shown | null = null;

function readShown(query: URLSearchParams): Shown {
  const [study, edit] = [readStudy(query), query.get("edit")];
  return {
    study,
    view: { flipped: query.get("side") === "black", hints: query.get("hints") !== "off" },
    draft: edit === null ? undefined : at({ field: "edit" }, () => parsePosition(study.rules, edit)),
  };
}

/** A study's address without the move that is on show, which is not worth a place in the list. */
const keyOf = (study: Study): string => href("", { ...studyQuery(study), at: undefined }).slice("#/?".length);

const isPruned = (whole: Study, pruned: Study): boolean =>
  whole.current !== ROOT && keyOf(withoutCurrent(whole)) === keyOf(pruned);

/** What the address holds, and a way to change it. Our own changes are not parsed again. */
export function useAddress(query: URLSearchParams): [Shown, Show] {
  // The header's link has no query, and leads back to the study in hand.
  const resumed = useRef(String(query) === "" ? left : null).current;
  const [own, setOwn] = useState(resumed && { query, shown: resumed });
  const shown = useMemo(() => (own?.query === query ? own.shown : readShown(query)), [query, own]);

  const show: Show = (next, undoable = false) => {
    const { study, view, draft } = next;
    const rest = { side: view.flipped ? "black" : undefined, hints: view.hints ? undefined : "off" };
    try {
      navigate(href("explorer", { ...studyQuery(study), ...rest, edit: draft && formatPosition(draft) }), {
        replace: !undoable,
      });
    } catch {
      // Safari refuses quick changes of address, as from a held key. The next change catches up.
    }
    setOwn({ query: route.peek().query, shown: next });
    if (study.tree === shown.study.tree) return;
    const isSameStudy = undoable ? isPruned(shown.study, study) : !shown.draft;
    keepStudy(keyOf(study), isSameStudy ? keyOf(shown.study) : undefined);
  };

  useLayoutEffect(() => {
    if (resumed) show(resumed);
  }, []);
  useLayoutEffect(() => {
    const before = left?.study;
    left = shown;
    // Back, after "Delete from here", returns to the same study too.
    if (own?.shown !== shown)
      keepStudy(keyOf(shown.study), before && isPruned(shown.study, before) ? keyOf(before) : undefined);
  }, [shown]);
  return [shown, show];
}
