import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { myGamesWords as words } from "../../../i18n/web/backup.js";
import { gamesWords } from "../../../i18n/web/games.js";
import { shell } from "../../../i18n/web/shell.js";
import { SAVED_KINDS } from "../../games/index.js";
import { type Entry, entryOf } from "../../kit/saved/list.js";
import { t } from "../../kit/settings.js";
import { deleteGames, type StoredGame } from "../../kit/store/games.js";
import { Button } from "../../kit/ui/controls.js";
import { Confirm } from "../../kit/ui/dialog.js";
import { toast } from "../../kit/ui/notices.js";
import "./games.css";

interface Picking {
  readonly picked: ReadonlySet<string> | null;
  readonly onPicked: (ids: ReadonlySet<string> | null) => void;
}

const isFinished = (game: StoredGame): boolean => game.finished || !!entryOf(game, SAVED_KINDS).summary?.finished;

export function DeleteMany({ games, picked, onPicked }: Picking & { readonly games: readonly StoredGame[] }): VNode {
  const [asking, setAsking] = useState(false);
  const pick = (chosen: readonly StoredGame[]): void => onPicked(new Set(chosen.map(({ id }) => id)));
  const ids = games.flatMap(({ id }) => (picked?.has(id) ? id : []));
  const count = ids.length;
  const remove = async (): Promise<void> => {
    onPicked(null);
    if (await deleteGames(ids)) toast(t(words.deleted, { count }));
  };
  return (
    <div class={picked ? "row delete-many picking" : "row delete-many"}>
      <Button kind="quiet" once icon={picked ? "close" : "trash"} onClick={() => onPicked(picked ? null : new Set())}>
        {t(picked ? shell.cancel : words.deleteSeveral)}
      </Button>
      {picked && (
        <>
          <Button kind="danger" disabled={count === 0} onClick={() => setAsking(true)}>
            {t(words.deletePicked, { count })}
          </Button>
          <div class="row">
            <Button onClick={() => pick(games.filter(isFinished))}>{t(words.pickFinished)}</Button>
            <Button onClick={() => pick(games)}>{t(words.pickAll)}</Button>
          </div>
        </>
      )}
      {asking && (
        <Confirm
          title={t(words.deleteTitle, { count })}
          action={t(gamesWords.delete)}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{t(words.resultsStay)}</p>
        </Confirm>
      )}
    </div>
  );
}

/** It covers the whole row, so that a tap picks the game and does not open it. */
export function PickBox({ entry: { id, summary }, picked, onPicked }: Picking & { readonly entry: Entry }): VNode {
  const others = (): string[] => [...picked!].filter((each) => each !== id);
  return (
    <label class="checkbox pick-box">
      <input
        type="checkbox"
        checked={picked!.has(id)}
        onChange={({ currentTarget }) => onPicked(new Set(currentTarget.checked ? [...others(), id] : others()))}
      />
      <span class="sr-only">{summary ? [summary.title, ...summary.facts].join(", ") : t(shell.gameDamaged)}</span>
    </label>
  );
}
