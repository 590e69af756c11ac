import { batch } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gamesWords } from "../../../i18n/web/games.js";
import { t } from "../settings.js";
import { besideGame, type StoredGame } from "../store/games.js";
import { readText, writeText } from "../store/storage.js";
import { Button } from "../ui/controls.js";
import { entryOf, GameRow, gamesOf } from "./list.js";
import type { SavedKind } from "./summary.js";

const SHOWN_AT_FIRST = 2;

// Replaying every game ever played would slow the first screen, so one found finished is stamped, until it changes.
const stampKey = ({ id }: StoredGame): string => besideGame(id, "finished");
const stampOf = ({ text, updated }: StoredGame): string => `${text.length}@${updated}`;

interface UnfinishedProps {
  readonly kinds: readonly SavedKind[];
  /** A list that goes first. */
  readonly children?: ComponentChildren;
}

/** The games that can be carried on, the latest first. With none, and no children to show, it is hidden. */
export function Unfinished({ kinds, children }: UnfinishedProps): VNode {
  const [showAll, setShowAll] = useState(false);
  const entries = gamesOf(kinds)
    .filter((game) => readText(stampKey(game)) !== stampOf(game))
    .map((game) => entryOf(game, kinds));
  useEffect(() => {
    batch(() => {
      for (const entry of entries) if (entry.summary?.finished) writeText(stampKey(entry), stampOf(entry));
    });
  });
  const open = entries.filter(({ summary }) => summary && !summary.finished);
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
        <ul class="game-list">
          {open.slice(0, showAll ? undefined : SHOWN_AT_FIRST).map((entry) => (
            <GameRow key={entry.id} entry={entry} />
          ))}
        </ul>
      )}
    </section>
  );
}
