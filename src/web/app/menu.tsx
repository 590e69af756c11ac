import type { VNode } from "preact";
import { homeWords } from "../../i18n/web/home.js";
import { shell } from "../../i18n/web/shell.js";
import { DOORS, type Door, doorTo } from "../games/doors.js";
import { href, route } from "../kit/router.js";
import { t } from "../kit/settings.js";
import { Dialog } from "../kit/ui/dialog.js";
import { Icon } from "../kit/ui/icon.js";
import { SingleFileButton } from "../kit/ui/single-file.js";
import { ForHost } from "../online/for-host.js";
import { SettingsFields } from "./settings-fields.js";
import "./menu.css";

export function DoorLink({ door, onClick }: { readonly door: Door; readonly onClick?: () => void }): VNode {
  return (
    <a href={href(door.screen)} aria-current={doorTo(route.value.screen) === door || undefined} onClick={onClick}>
      <Icon name={door.icon} />
      {t(door.name)}
    </a>
  );
}

/** Every door, and the settings. */
export function Menu({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog title={t(shell.menu)} onClose={onClose}>
      <nav class="menu" aria-label={t(shell.menu)}>
        {DOORS.map((door) => (
          <DoorLink key={door.screen} door={door} onClick={onClose} />
        ))}
      </nav>
      <SettingsFields />
      <div class="row">
        <SingleFileButton />
        <ForHost part={() => import("../online/stop-server.js")} />
      </div>
      <p class="muted small">{t(homeWords.credit)}</p>
    </Dialog>
  );
}
