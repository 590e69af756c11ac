import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gamesWords } from "../../../i18n/web/games.js";
import { t } from "../settings.js";
import { stampOf } from "../store/games.js";
import { writeTexts } from "../store/storage.js";
import { Button } from "../ui/controls.js";
import { entryOf, GameList, GameRow, gamesOf } from "./list.js";
import type { SavedKind } from "./summary.js";

const SHOWN_AT_FIRST = 2;

interface UnfinishedProps {
  readonly kinds: readonly SavedKind[];
  /** A list that goes first. */
  readonly children?: ComponentChildren;
}

/** The games that can be carried on, the latest first. With none, and no children to show, it is hidden. */
export function Unfinished({ kinds, children }: UnfinishedProps): VNode {
  const [showAll, setShowAll] = useState(false);
  const entries = gamesOf(kinds)
    .filter(({ finished }) => !finished)
    .map((game) => entryOf(game, kinds));
  useEffect(() => {
    const stamps = entries.filter(({ summary }) => summary?.finished).map(stampOf);
    if (stamps.length > 0) void writeTexts(new Map(stamps));
  });
  const open = entries.filter(({ summary, error }) => !error && !summary?.finished);
  return (
    <section class="unfinished">
      <div class="page-head">
        <h2>{t(gamesWords.carryOn)}</h2>
        {open.length > SHOWN_AT_FIRST && (
          <Button kind="quiet" aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>
            {t(showAll ? gamesWords.fewer : gamesWords.all, { count: open.length })}
          </Button>
        )}
      </div>
      {children}
      {open.length > 0 && (
        <GameList games={showAll ? open : open.slice(0, SHOWN_AT_FIRST)} kinds={kinds}>
          {(entry) => <GameRow key={entry.id} entry={entry} />}
        </GameList>
      )}
    </section>
  );
}
