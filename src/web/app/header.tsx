import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { shell } from "../../i18n/web/shell.js";
import { GAME_SECTIONS, SECTIONS } from "../games/sections.js";
import { href, route } from "../kit/router.js";
import {
  chosenLanguage,
  chosenLetters,
  customLetters,
  isAlphabet,
  language,
  letteredRows,
  t,
  theme,
} from "../kit/settings.js";
import { Button, Checkbox, Segmented, Select, TextField } from "../kit/ui/controls.js";
import { Dialog } from "../kit/ui/dialog.js";
import { currentIf, Menu, SoundSwitch } from "./menu.js";

/** The header has room for five. */
const LINKS = [...GAME_SECTIONS, ...SECTIONS.filter(({ screen }) => ["daily", "lessons"].includes(screen))];

export function Header({ onSkip }: { readonly onSkip: () => void }): VNode {
  const [open, setOpen] = useState<"menu" | "settings" | null>(null);
  // Back leaves the screen, so it must not leave the menu lying over the next.
  useLayoutEffect(() => setOpen(null), [route.value]);
  const other = language.value === "en" ? "ru" : "en";
  return (
    <header class="top no-print">
      <button type="button" class="button skip" onClick={onSkip}>
        {t(shell.skip)}
      </button>
      <a class="brand" href={href("")}>
        <img src="./icon.svg" alt="" width="30" height="30" />
        {t(shell.name)}
      </a>
      <nav aria-label={t(shell.sections)}>
        {LINKS.map(({ screen, name }) => (
          <a key={screen} href={href(screen)} aria-current={currentIf(screen)}>
            {t(name)}
          </a>
        ))}
      </nav>
      <Button kind="quiet" lang={other} onClick={() => (chosenLanguage.value = other)}>
        {shell.languageName[other]}
      </Button>
      <Button kind="quiet" icon="settings" label={t(shell.settings)} onClick={() => setOpen("settings")} />
      <Button kind="quiet" icon="menu" aria-haspopup="dialog" onClick={() => setOpen("menu")}>
        <span class="menu-name">{t(shell.menu)}</span>
      </Button>
      {open === "menu" && <Menu onClose={() => setOpen(null)} />}
      {open === "settings" && <Settings onClose={() => setOpen(null)} />}
    </header>
  );
}

function Settings({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog title={t(shell.settings)} onClose={onClose}>
      <Segmented
        label={t(shell.language)}
        value={chosenLanguage.value}
        onChange={(value) => (chosenLanguage.value = value)}
        options={[
          { value: "auto", label: t(shell.auto) },
          { value: "en", label: shell.languageName.en },
          { value: "ru", label: shell.languageName.ru },
        ]}
      />
      <Segmented
        label={t(shell.theme)}
        value={theme.value}
        onChange={(value) => (theme.value = value)}
        options={(["auto", "light", "dark"] as const).map((value) => ({ value, label: t(shell[value]) }))}
      />
      <SoundSwitch />
      <Select
        label={t(shell.letters)}
        value={chosenLetters.value}
        onChange={(value) => (chosenLetters.value = value)}
        options={[
          { value: "auto", label: t(shell.lettersAuto) },
          { value: "latin", label: "a b c d e f g h i j" },
          { value: "cyrillic", label: "а б в г д е ж з и к" },
          { value: "custom", label: t(shell.lettersCustom) },
        ]}
      />
      {chosenLetters.value === "custom" && (
        <TextField
          label={t(shell.alphabet)}
          value={customLetters.value}
          onChange={(text) => (customLetters.value = text.normalize("NFC").replace(/\s/g, ""))}
          error={isAlphabet(customLetters.value) ? undefined : t(shell.badAlphabet)}
        />
      )}
      <Checkbox label={t(shell.letteredRows)} value={letteredRows.value} onChange={(on) => (letteredRows.value = on)} />
    </Dialog>
  );
}
