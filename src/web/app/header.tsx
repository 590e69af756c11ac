import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { shell } from "../../i18n/web/shell.js";
import { type Door, doorTo, MAIN_DOORS } from "../games/doors.js";
import { href, route } from "../kit/router.js";
import { t } from "../kit/settings.js";
import { Button } from "../kit/ui/controls.js";
import { Icon } from "../kit/ui/icon.js";
import { DoorLink, Menu } from "./menu.js";

export function Header({ onSkip }: { readonly onSkip: () => void }): VNode {
  const [open, setOpen] = useState(false);
  // Back leaves the screen, so it must not leave the menu lying over the next.
  useLayoutEffect(() => setOpen(false), [route.value]);
  const isHome = route.value.screen === "home";
  const above = doorAbove();
  const Brand = isHome ? "span" : "a";
  return (
    <header class={`top no-print ${above ? "behind" : ""}`}>
      <button type="button" class="button skip" onClick={onSkip}>
        {t(shell.skip)}
      </button>
      <Brand class="brand" href={isHome ? undefined : href("")}>
        <img src="./icon.svg" alt="" width="30" height="30" />
        <span>{t(shell.name)}</span>
      </Brand>
      {above && (
        <a class="above" href={href(above.screen)}>
          <Icon name="back" />
          {t(above.name)}
        </a>
      )}
      {!isHome && (
        <nav class="doors" aria-label={t(shell.sections)}>
          {MAIN_DOORS.map((door) => (
            <DoorLink key={door.screen} door={door} />
          ))}
        </nav>
      )}
      <Button kind="quiet" icon="menu" label={t(shell.menu)} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && <Menu onClose={() => setOpen(false)} />}
    </header>
  );
}

/** The door that this screen is behind, if the way back to it is to be shown. */
function doorAbove(): Door | undefined {
  const { screen, path } = route.value;
  const door = doorTo(screen);
  const place = door?.places?.find((each) => each.screen === screen);
  return place && !(place.onlyAtEntrance && path.length > 0) ? door : undefined;
}
