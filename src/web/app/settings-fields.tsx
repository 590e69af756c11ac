import type { VNode } from "preact";
import { shell } from "../../i18n/web/shell.js";
import {
  chosenLanguage,
  chosenLetters,
  customLetters,
  isAlphabet,
  letteredRows,
  muted,
  t,
  theme,
} from "../kit/settings.js";
import { Checkbox, Segmented, Select, TextField } from "../kit/ui/controls.js";

export function SettingsFields(): VNode {
  return (
    <>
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
      <Checkbox label={t(shell.sound)} value={!muted.value} onChange={(on) => (muted.value = !on)} />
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
    </>
  );
}
