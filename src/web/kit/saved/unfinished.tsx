import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gamesWords } from "../../../i18n/web/games.js";
import { t } from "../settings.js";
import { stampOf } from "../store/games.js";
import { writeTexts } from "../store/storage.js";
import { Button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { type Entry, entryOf, GameList, GameRow, gamesOf } from "./list.js";
import type { SavedKind } from "./summary.js";

/** Home has room for no more. */
const SHOWN = 2;

interface UnfinishedProps {
  readonly kinds: readonly SavedKind[];
  /** Rows to put before and after those of this device's own games. */
  readonly first?: readonly VNode[];
  readonly last?: readonly VNode[];
}

/** The two things that wait for me most, and a button for them all. */
export function Unfinished({ kinds, first = [], last = [] }: UnfinishedProps): VNode | null {
  const [showAll, setShowAll] = useState(false);
  const saved = useUnfinished(kinds);
  const count = first.length + saved.length + last.length;
  if (count === 0) return null;
  const list = (most: number): VNode => (
    <GameList
      kinds={kinds}
      before={first.slice(0, most)}
      games={saved.slice(0, Math.max(0, most - first.length))}
      after={last.slice(0, Math.max(0, most - first.length - saved.length))}
    >
      {(entry) => <GameRow key={entry.id} entry={entry} />}
    </GameList>
  );
  return (
    <section class="unfinished">
      <div class="page-head">
        <h2>{t(gamesWords.carryOn)}</h2>
        {count > SHOWN && (
          <Button kind="quiet" aria-haspopup="dialog" onClick={() => setShowAll(true)}>
            {t(gamesWords.all, { count })}
          </Button>
        )}
      </div>
      {list(SHOWN)}
      {showAll && (
        <Dialog title={t(gamesWords.carryOn)} onClose={() => setShowAll(false)}>
          {list(count)}
        </Dialog>
      )}
    </section>
  );
}

/** The latest first. Those that turn out to be finished are stamped, so that they are not replayed again. */
function useUnfinished(kinds: readonly SavedKind[]): Entry[] {
  const entries = gamesOf(kinds)
    .filter(({ finished }) => !finished)
    .map((game) => entryOf(game, kinds));
  const stamps = entries.filter(({ summary }) => summary?.finished).map(stampOf);
  useEffect(() => {
    if (stamps.length > 0) void writeTexts(new Map(stamps));
  }, [stamps.join()]);
  return entries.filter(({ summary, error }) => !error && !summary?.finished);
}
