import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { createRules as createHuntRules } from "../../hunt/game-file.js";
import { startPosition } from "../../hunt/position.js";
import { presetRules } from "../../hunt/presets.js";
import { onlineWords } from "../../i18n/web/online.js";
import { shell } from "../../i18n/web/shell.js";
import { PRESETS } from "../../sea/presets.js";
import { createRules as createSeaRules } from "../../sea/rules-file.js";
import { HuntPicture } from "../games/hunt/board/picture.js";
import { GamePicker } from "../games/hunt/game-picker.js";
import { readSetting } from "../games/hunt/links.js";
import { RulesPicker, RulesSummary } from "../games/sea/rules/picker.js";
import type { Setup } from "../kit/network/api.js";
import { describe, t } from "../kit/settings.js";
import { kept, keptChoice } from "../kit/store/storage.js";
import { Segmented } from "../kit/ui/controls.js";
import { toast } from "../kit/ui/notices.js";

const kind = keptChoice("online-game", ["sea", "hunt"]);
const seaRules = kept("online-sea-rules", (stored) => (stored ? createSeaRules(stored) : PRESETS.classic));
const huntRules = kept("online-hunt-rules", (stored) => (stored ? createHuntRules(stored) : presetRules()));

/** What `SetupFields` shows. It is the same for a game by link and for a room. */
export function chosenSetup(): Setup {
  return kind.value === "sea" ? { game: "sea", rules: seaRules.value } : { game: "hunt", rules: huntRules.value };
}

/** Chooses the hunt board that an address names, as `#/hunt` does. A board that cannot be read is reported. */
export function useLinkedBoard(query: URLSearchParams): void {
  useEffect(() => {
    if (!query.has("game")) return;
    try {
      huntRules.value = readSetting(query).rules;
      kind.value = "hunt";
    } catch (error) {
      toast(describe(error));
    }
  }, [query.get("game")]);
}

export function SetupFields(): VNode {
  return (
    <>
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
      {kind.value === "sea" ? (
        <RulesPicker value={seaRules.value} onChange={(rules) => (seaRules.value = rules)} />
      ) : (
        <GamePicker value={huntRules.value} onChange={(rules) => (huntRules.value = rules)} />
      )}
    </>
  );
}

/** The rules that someone else has chosen. */
export function SetupSummary({ setup }: { readonly setup: Setup }): VNode {
  if (setup.game === "sea") return <RulesSummary rules={setup.rules} />;
  return (
    <div class="offered-board">
      <HuntPicture board={setup.rules} pieces={startPosition(setup.rules)} />
    </div>
  );
}
