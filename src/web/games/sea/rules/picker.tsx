import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { rulesWords } from "../../../../i18n/web/rules.js";
import { kindsOf, type Rules } from "../../../../sea/rules.js";
import { shareable } from "../../../kit/address.js";
import { t } from "../../../kit/settings.js";
import { Button, Select } from "../../../kit/ui/controls.js";
import { Confirm, Dialog } from "../../../kit/ui/dialog.js";
import { lazy } from "../../../kit/ui/lazy.js";
import { ShipIcon } from "../board/ship-icon.js";
import { adoptRules, choiceOf, lastChoice, rulesChoices } from "./choices.js";
import { draftOf, keepDraft } from "./drafts.js";
import { forgetFamilyRules, rulesHref } from "./family.js";
import type { NamedRules } from "./shelf.js";
import { kindName, rulesSummary } from "./words.js";
import "./rules.css";

// The picker is on a first screen, and most visits open neither of these.
const RulesEditor = lazy(async () => ({ default: (await import("./editor.js")).RulesEditor }));
const ShareLink = lazy(async () => ({ default: (await import("../../../kit/ui/share.js")).ShareLink }));
const OnlyHereNote = lazy(async () => ({ default: (await import("../../../kit/ui/share.js")).OnlyHereNote }));

interface RulesPickerProps {
  readonly value: Rules;
  /** Gets only valid rules, whose fleet is known to fit. */
  readonly onChange: (rules: Rules) => void;
}

/** Chooses a preset or a family's own rules, or opens the editor. */
export function RulesPicker({ value, onChange }: RulesPickerProps): VNode {
  const [open, setOpen] = useState<"editor" | "link" | "forget" | null>(null);
  const close = (): void => setOpen(null);
  const [choices, chosen] = [rulesChoices(value), choiceOf(value)];
  const current = { name: chosen.name ?? "", rules: value };
  const choose = (choice: string): void => {
    lastChoice.value = choice;
    onChange(choices.find(({ value }) => value === choice)!.rules);
  };
  const save = (edited: NamedRules): void => {
    adoptRules(edited, current);
    close();
    onChange(edited.rules);
  };
  return (
    <div class="rules-picker">
      <Select label={t(rulesWords.rules)} value={chosen.value} options={choices} onChange={choose} />
      <Button icon="pencil" onClick={() => setOpen("editor")}>
        {t(rulesWords.edit)}
      </Button>
      <RulesSummary rules={value} />
      {(chosen.name || chosen.value === "custom") && (
        <div class="row rules-aside">
          <Button kind="quiet" icon="share" onClick={() => setOpen("link")}>
            {t(rulesWords.share)}
          </Button>
          {chosen.name && (
            <Button kind="quiet" icon="trash" label={t(rulesWords.forget)} onClick={() => setOpen("forget")} />
          )}
        </div>
      )}
      {draftOf(current) && open !== "editor" && (
        <div class="row rules-aside note" role="status">
          <span>{t(rulesWords.draftKept)}</span>
          <Button kind="quiet" onClick={() => keepDraft(current, current)}>
            {t(rulesWords.discard)}
          </Button>
        </div>
      )}
      {open === "editor" && <RulesEditor initial={current} onSave={save} onClose={close} />}
      {open === "link" && (
        <Dialog title={t(rulesWords.share)} onClose={close}>
          <ShareLink url={shareable(rulesHref(current))} />
          <OnlyHereNote />
        </Dialog>
      )}
      {open === "forget" && (
        <Confirm
          title={t(rulesWords.reallyForget, { name: current.name })}
          action={t(rulesWords.forget)}
          onConfirm={() => forgetFamilyRules(current.name)}
          onClose={close}
        />
      )}
    </div>
  );
}

export function RulesSummary({
  rules,
  summary = rulesSummary(rules),
}: {
  readonly rules: Rules;
  readonly summary?: string;
}): VNode {
  return (
    <div class="rules-summary">
      <ul aria-label={t(rulesWords.fleet)}>
        {kindsOf(rules).map((kind) => (
          <li key={kind.key}>
            <ShipIcon shape={kind.orientations[0]!} />
            <span class="sr-only">{kindName(kind)}</span>×{kind.count}
          </li>
        ))}
      </ul>
      {summary && <p class="muted small">{summary}</p>}
    </div>
  );
}
