import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { createRules as createHuntRules } from "../../hunt/game-file.js";
import { presetRules } from "../../hunt/presets.js";
import { huntSides } from "../../i18n/hunt.js";
import { onlineWords } from "../../i18n/web/online.js";
import { playWords } from "../../i18n/web/play.js";
import { shell } from "../../i18n/web/shell.js";
import { PRESETS } from "../../sea/presets.js";
import { createRules as createSeaRules } from "../../sea/rules-file.js";
import { GamePicker } from "../hunt/game-picker.js";
import { RulesPicker } from "../sea/rules/picker.js";
import { href, navigate } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { kept, keptChoice } from "../store/storage.js";
import { Button, Segmented } from "../ui/controls.js";
import { ErrorText } from "../ui/notices.js";
import { ask } from "./api.js";
import { NameField } from "./name-field.js";
import { keepSeat, myName } from "./seats.js";

const kind = keptChoice("online-game", ["sea", "hunt"]);
const seat = keptChoice("online-seat", [0, 1, "random"]);
const seaRules = kept("online-sea-rules", (stored) => (stored ? createSeaRules(stored) : PRESETS.classic));
const huntRules = kept("online-hunt-rules", (stored) => (stored ? createHuntRules(stored) : presetRules()));

async function createGame(): Promise<void> {
  const { id, token, invite } = await ask<{ id: string; token: string; invite: string }>("games", undefined, {
    game: kind.value,
    rules: kind.value === "sea" ? seaRules.value : huntRules.value,
    name: myName.value,
    seat: seat.value === "random" ? Math.round(Math.random()) : seat.value,
  });
  keepSeat({ id, token, invite });
  navigate(href(`online/${id}`));
}

export function NewGame(): VNode {
  const [{ busy, error }, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const create = (): void => {
    setState({ busy: true });
    createGame().catch((thrown) => setState({ busy: false, error: thrown }));
  };
  const isSea = kind.value === "sea";
  return (
    <section class="card stack">
      <h2>{t(playWords.newGame)}</h2>
      <Segmented
        label={t(onlineWords.game)}
        hideLabel
        value={kind.value}
        options={[
          { value: "sea", label: t(shell.sea) },
          { value: "hunt", label: t(shell.hunt) },
        ]}
        onChange={(value) => (kind.value = value)}
      />
      {isSea ? (
        <RulesPicker value={seaRules.value} onChange={(rules) => (seaRules.value = rules)} />
      ) : (
        <GamePicker value={huntRules.value} onChange={(rules) => (huntRules.value = rules)} />
      )}
      <Segmented
        label={t(isSea ? playWords.firstShot : onlineWords.yourSide)}
        value={seat.value}
        options={[
          { value: 0, label: t(isSea ? onlineWords.mine : huntSides.white) },
          { value: 1, label: t(isSea ? onlineWords.theirs : huntSides.black) },
          { value: "random", label: t(onlineWords.random) },
        ]}
        onChange={(value) => (seat.value = value)}
      />
      <NameField />
      <ErrorText error={error} />
      <Button kind="primary" icon="link" disabled={busy} onClick={create}>
        {t(onlineWords.create)}
      </Button>
    </section>
  );
}
