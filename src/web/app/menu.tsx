import type { VNode } from "preact";
import { shell } from "../../i18n/web/shell.js";
import { GAME_SECTIONS, SECTION_GROUPS, SECTIONS } from "../games/sections.js";
import { href, route } from "../kit/router.js";
import { muted, t } from "../kit/settings.js";
import { Checkbox } from "../kit/ui/controls.js";
import { Dialog } from "../kit/ui/dialog.js";
import { Icon } from "../kit/ui/icon.js";
import "./menu.css";

export const currentIf = (screen: string): "page" | undefined => (route.value.screen === screen ? "page" : undefined);

/** Every screen, on a phone and behind the header's last entry. */
export function Menu({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog title={t(shell.menu)} onClose={onClose}>
      <nav class="menu" aria-label={t(shell.menu)}>
        {SECTION_GROUPS.map((group) => (
          <section key={group}>
            <h3>{t(shell.group, { group })}</h3>
            {[...GAME_SECTIONS, ...SECTIONS]
              .filter((section) => section.group === group)
              .map(({ screen, name, icon }) => (
                <a key={screen} href={href(screen)} aria-current={currentIf(screen)} onClick={onClose}>
                  <Icon name={icon} />
                  {t(name)}
                </a>
              ))}
          </section>
        ))}
      </nav>
      <SoundSwitch />
    </Dialog>
  );
}

export function SoundSwitch(): VNode {
  return <Checkbox label={t(shell.sound)} value={!muted.value} onChange={(on) => (muted.value = !on)} />;
}
