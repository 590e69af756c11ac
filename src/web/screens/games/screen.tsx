import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gamesWords } from "../../../i18n/web/games.js";
import { playWords } from "../../../i18n/web/play.js";
import { shell } from "../../../i18n/web/shell.js";
import { GAMES, SAVED_KINDS } from "../../games/index.js";
import { keptImported } from "../../kit/history/results.js";
import { keptSeats } from "../../kit/network/seats.js";
import { href } from "../../kit/router.js";
import { DeleteButton } from "../../kit/saved/delete-button.js";
import { exportGame } from "../../kit/saved/export.js";
import { GameList, GameRow } from "../../kit/saved/list.js";
import { summarise } from "../../kit/saved/summary.js";
import { t } from "../../kit/settings.js";
import { keepOnce, storedGames } from "../../kit/store/games.js";
import { Button, LinkButton } from "../../kit/ui/controls.js";
import { Dialog } from "../../kit/ui/dialog.js";
import { toast } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { jsonPreview, PasteBox } from "../../kit/ui/paste-box.js";
import { BackupPanel } from "./backup/panel.js";
import { DeleteMany, PickBox } from "./delete-many.js";
import "../../kit/later-errors.js";

export default function GamesScreen(): VNode {
  /** Null unless games are being picked out to delete. */
  const [picked, setPicked] = useState<ReadonlySet<string> | null>(null);
  const [importing, setImporting] = useState(false);

  const games = storedGames();

  const importText = (text: string): void => {
    const { record, title } = summarise(text, SAVED_KINDS);
    const id = keepOnce(record);
    const isNew = storedGames().length > games.length;
    if (isNew) keptImported(id).value = true;
    setImporting(false);
    toast(t(isNew ? gamesWords.imported : gamesWords.alreadyHere, { title }));
  };
  const importButton = (
    <Button icon="upload" onClick={() => setImporting(true)}>
      {t(gamesWords.import)}
    </Button>
  );

  return (
    <Page title={t(shell.games)} actions={importButton} narrow>
      <p class="muted">{t(games.length > 0 ? gamesWords.about : gamesWords.none)}</p>
      {games.length === 0 && (
        <div class="row">
          {GAMES.map(({ id: screen, name }) => (
            <LinkButton key={screen} href={href(screen)}>
              {t(name)}
            </LinkButton>
          ))}
        </div>
      )}
      {keptSeats().length > 0 && (
        <p>
          <a href={href("online")}>{t(gamesWords.online)}</a>
        </p>
      )}
      {games.length > 1 && <DeleteMany games={games} picked={picked} onPicked={setPicked} />}
      <GameList games={games} kinds={SAVED_KINDS}>
        {(entry) => (
          <GameRow key={entry.id} entry={entry}>
            {picked && games.length > 1 ? (
              <PickBox entry={entry} picked={picked} onPicked={setPicked} />
            ) : (
              <>
                {entry.summary?.reviewable && (
                  <LinkButton kind="quiet" icon="chart" label={t(playWords.review)} href={href(`review/${entry.id}`)} />
                )}
                <Button kind="quiet" icon="download" label={t(shell.export)} onClick={() => exportGame(entry.id)} />
                <DeleteButton entry={entry} />
              </>
            )}
          </GameRow>
        )}
      </GameList>
      <BackupPanel />
      {importing && (
        <Dialog title={t(gamesWords.import)} onClose={() => setImporting(false)}>
          <PasteBox
            label={t(gamesWords.paste)}
            action={t(gamesWords.add)}
            preview={jsonPreview((text) => summarise(text, SAVED_KINDS))}
            onText={importText}
          />
        </Dialog>
      )}
    </Page>
  );
}
