import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shell } from "../../i18n/web/shell.js";
import { type Door, doorTo, MAIN_DOORS } from "../games/doors.js";
import { href, route } from "../kit/router.js";
import { t } from "../kit/settings.js";
import { Button } from "../kit/ui/controls.js";
import { DoorLink, Menu } from "./menu.js";

export function Header({ onSkip }: { readonly onSkip: () => void }): VNode {
  const [open, setOpen] = useState(false);
  // Back leaves the screen, so it must not leave the menu lying over the next.
  useLayoutEffect(() => setOpen(false), [route.value]);
  const { screen } = route.value;
  const tabbed = tabbedDoor();
  const tabs = useRef<HTMLElement>(null);
  // A phone has no room for every tab. With the current one in the middle, its neighbours show that there are more.
  useLayoutEffect(() => {
    const bar = tabs.current?.getBoundingClientRect();
    const tab = tabs.current?.querySelector("[aria-current]")?.getBoundingClientRect();
    if (bar && tab) tabs.current!.scrollBy((tab.left + tab.right - bar.left - bar.right) / 2, 0);
  }, [screen, tabbed]);
  return (
    <header class={`top no-print ${tabbed ? "tabbed" : ""}`}>
      <button type="button" class="button skip" onClick={onSkip}>
        {t(shell.skip)}
      </button>
      <a class="brand" href={href("")}>
        <img src="./icon.svg" alt="" width="30" height="30" />
        <span>{t(shell.name)}</span>
      </a>
      {screen !== "home" && !tabbed && (
        <nav class="doors" aria-label={t(shell.sections)}>
          {MAIN_DOORS.map((door) => (
            <DoorLink key={door.icon} door={door} />
          ))}
        </nav>
      )}
      {tabbed && (
        <nav class="tabs" ref={tabs} aria-label={t(tabbed.name)}>
          <b>{t(tabbed.name)}</b>
          {tabbed.tabs.map((tab) => (
            <a key={tab.screen} href={href(tab.screen)} aria-current={tab.screen === screen ? "page" : undefined}>
              {t(tab.name)}
            </a>
          ))}
        </nav>
      )}
      <Button kind="quiet" icon="menu" label={t(shell.menu)} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && <Menu onClose={() => setOpen(false)} />}
    </header>
  );
}

/** The door that this screen is behind, if its tabs are to be shown. */
function tabbedDoor(): Door | undefined {
  const { screen, path } = route.value;
  const door = doorTo(screen);
  const isInside = path.length > 0 && door?.tabs.some((tab) => tab.screen === screen && tab.onlyAtEntrance);
  return door && door.tabs.length > 1 && !isInside ? door : undefined;
}
