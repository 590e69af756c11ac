import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { onlineWords } from "../../i18n/web/online.js";
import { ONLINE_GAMES, type Setup } from "../../wire/games.js";
import { describe, t } from "../kit/settings.js";
import { keptChoice } from "../kit/store/kept.js";
import { Segmented } from "../kit/ui/controls.js";
import { asLinkError } from "../kit/ui/dead-end.js";
import { toast } from "../kit/ui/notices.js";
import { FOR_TWO, onlineGame, partsOf } from "./games.js";

const kind = keptChoice("online-game", ONLINE_GAMES);

/** What `SetupFields` shows. It is the same for a game by link and for a room. */
export const chosenSetup = (): Setup => ({ game: kind.value, rules: onlineGame({ game: kind.value }).rules.value });

export function chooseSetup(setup: Setup): void {
  [onlineGame(setup).rules.value, kind.value] = [setup.rules, setup.game];
}

/** Chooses the game and rules that an address names. Rules that cannot be read are reported. */
export function useLinkedRules(query: URLSearchParams): void {
  const choose = async (): Promise<void> => {
    for (const { id, rules, parts } of FOR_TWO) {
      const linked = (await parts()).default.linkedRules?.(query);
      if (linked) [rules.value, kind.value] = [linked, id];
    }
  };
  useEffect(() => {
    if (String(query)) choose().catch((error) => toast(describe(asLinkError(error))));
  }, [String(query)]);
}

export function SetupFields(): VNode {
  const setup = chosenSetup();
  const parts = partsOf(setup);
  return (
    <>
      <Segmented
        label={t(onlineWords.game)}
        hideLabel
        value={kind.value}
        options={FOR_TWO.map(({ id, name }) => ({ value: id, label: t(name) }))}
        onChange={(value) => (kind.value = value)}
      />
      {parts && <parts.RulesPicker value={setup.rules} onChange={(rules) => (onlineGame(setup).rules.value = rules)} />}
    </>
  );
}

/** The rules that someone else has chosen. */
export function SetupSummary({ setup }: { readonly setup: Setup }): VNode | null {
  const parts = partsOf(setup);
  return parts ? <parts.RulesSummary rules={setup.rules} /> : null;
}
