import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gamesWords } from "../../../i18n/web/games.js";
import { t } from "../settings.js";
import { deleteGames } from "../store/games.js";
import { Button } from "../ui/controls.js";
import { Confirm } from "../ui/dialog.js";
import type { Entry } from "./list.js";

export function DeleteButton({ entry: { id, summary } }: { readonly entry: Entry }): VNode {
  const [asking, setAsking] = useState(false);
  const label = summary ? t(gamesWords.deleteNamed, { name: summary.title }) : t(gamesWords.delete);
  return (
    <>
      <Button kind="quiet" icon="trash" label={label} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t(gamesWords.deleteTitle)}
          action={t(gamesWords.delete)}
          onConfirm={() => deleteGames([id])}
          onClose={() => setAsking(false)}
        >
          {summary && <p>{[summary.title, ...summary.facts].join(" · ")}</p>}
          <p class="muted">{t(gamesWords.forGood)}</p>
        </Confirm>
      )}
    </>
  );
}
