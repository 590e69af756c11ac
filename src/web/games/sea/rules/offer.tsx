import type { VNode } from "preact";
import { rulesWords } from "../../../../i18n/web/rules.js";
import { shell } from "../../../../i18n/web/shell.js";
import type { Rules } from "../../../../sea/rules.js";
import { href, navigate, route } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { asLinkError } from "../../../kit/ui/dead-end.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { ErrorText, Progress } from "../../../kit/ui/notices.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { analyst } from "../workers/engines.js";
import { adoptRules } from "./choices.js";
import { Example } from "./example.js";
import { linkedRules } from "./family.js";
import { RulesSummary } from "./picker.js";
import type { NamedRules } from "./shelf.js";

function offered(): { readonly named?: NamedRules; readonly error?: unknown } {
  try {
    return { named: linkedRules(route.value.query) ?? undefined };
  } catch (error) {
    return { error: asLinkError(error) };
  }
}

/** Shows the rules that a link brought. Nothing is kept or changed until they are accepted. */
export function RulesOffer({ onUse }: { readonly onUse: (rules: Rules) => void }): VNode | null {
  const { named, error } = offered();
  const fit = useAnswer(analyst, "checkFleetFits", named ? [named.rules] : null);
  if (!named && !error) return null;
  const close = (): void => navigate(href("sea"), { replace: true });
  const accept = ({ name, rules }: NamedRules): void => {
    // Without a name they would take the place of the reader's own unnamed rules.
    adoptRules({ name: name || t(rulesWords.shared), rules });
    onUse(rules);
    close();
  };
  return (
    <Dialog title={named?.name || t(rulesWords.shared)} onClose={close}>
      {named && <RulesSummary rules={named.rules} />}
      {named && <Example rules={named.rules} />}
      {fit.busy && <Progress label={t(rulesWords.checking)} />}
      <ErrorText error={error ?? fit.error} />
      <div class="row end">
        <Button onClick={close}>{t(shell.cancel)}</Button>
        {named && (
          <Button kind="primary" disabled={fit.busy || !!fit.error} onClick={() => accept(named)}>
            {t(rulesWords.keepAndUse)}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
