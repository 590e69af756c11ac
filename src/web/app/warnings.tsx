import type { VNode } from "preact";
import { shell } from "../../i18n/web/shell.js";
import { href, route } from "../kit/router.js";
import { language, t } from "../kit/settings.js";
import { refusedSaves } from "../kit/store/games.js";
import { dismissDamage, unreportedDamage } from "../kit/store/set-aside.js";
import { storageTrouble } from "../kit/store/storage.js";
import { Button } from "../kit/ui/controls.js";
import { download } from "../kit/ui/files.js";
import { toast } from "../kit/ui/notices.js";
import { hasNewVersion, switchVersion } from "./offline.js";

const TROUBLES = { full: shell.storageFull, denied: shell.storageDenied, unreadable: shell.storageUnreadable };

refusedSaves.subscribe((count) => {
  if (count > 0) toast(t(shell.changedElsewhere));
});

/** What the user must know about the storage and the app itself, above any screen. */
export function Warnings(): VNode {
  return (
    <>
      {storageTrouble.value && (
        <p class="note warning no-print" role="alert">
          {t(TROUBLES[storageTrouble.value])} <a href={href("games")}>{t(shell.games)}</a>
        </p>
      )}
      {unreportedDamage().map(({ ids, what, text }) => (
        <div key={what.en} class="note warning row no-print" role="alert">
          <p>{t(shell.setAside, { what: what[language.value] })}</p>
          <Button icon="download" onClick={() => download("kletka-damaged.txt", text)}>
            {t(shell.export)}
          </Button>
          <Button onClick={() => ids.forEach(dismissDamage)}>{t(shell.dismiss)}</Button>
        </div>
      ))}
      {hasNewVersion.value && route.value.screen === "home" && (
        <p class="note warning row no-print">
          {t(shell.newVersion)} <Button onClick={switchVersion}>{t(shell.reload)}</Button>
        </p>
      )}
    </>
  );
}
