import type { VNode } from "preact";
import { onlineWords } from "../../i18n/web/online.js";
import { NAME_LENGTH } from "../../wire/games.js";
import { myName } from "../kit/network/seats.js";
import { t } from "../kit/settings.js";
import { TextField } from "../kit/ui/controls.js";

export function NameField(): VNode {
  return (
    <TextField
      label={t(onlineWords.yourName)}
      value={myName.value}
      maxLength={NAME_LENGTH}
      onChange={(name) => (myName.value = name)}
    />
  );
}
