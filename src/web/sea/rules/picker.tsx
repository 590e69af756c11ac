import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { presetNames } from "../../../i18n/sea.js";
import { rulesWords } from "../../../i18n/web/rules.js";
import { PRESET_NAMES, PRESETS, type PresetName, presetOf } from "../../../sea/presets.js";
import { kindsOf, type Rules } from "../../../sea/rules.js";
import { createRules } from "../../../sea/rules-file.js";
import { ShipIcon } from "../../boards/sea/ship-icon.js";
import { t } from "../../shell/settings.js";
import { kept } from "../../store/storage.js";
import { Button, Select } from "../../ui/controls.js";
import { RulesEditor } from "./editor.js";
import { kindName, rulesSummary } from "./words.js";
import "./rules.css";

const ownRules = kept("sea-own-rules", (stored) => (stored ? createRules(stored) : null));

/** A preset that is only another name for an earlier one is left out. */
const DISTINCT_PRESETS = PRESET_NAMES.filter((name) => presetOf(PRESETS[name]) === name);

interface RulesPickerProps {
  readonly value: Rules;
  /** Gets only valid rules, whose fleet is known to fit. */
  readonly onChange: (rules: Rules) => void;
}

/** Chooses a preset, or opens the editor. The last rules made there stay on offer. */
export function RulesPicker({ value, onChange }: RulesPickerProps): VNode {
  const [editing, setEditing] = useState(false);
  const preset = presetOf(value);
  const custom = preset ? ownRules.value : value;
  const names: (PresetName | "custom")[] = custom ? [...DISTINCT_PRESETS, "custom"] : DISTINCT_PRESETS;
  const save = (rules: Rules): void => {
    if (!presetOf(rules)) ownRules.value = rules;
    setEditing(false);
    onChange(rules);
  };
  return (
    <div class="rules-picker">
      <Select<PresetName | "custom">
        label={t(rulesWords.rules)}
        value={preset ?? "custom"}
        options={names.map((name) => ({ value: name, label: t(presetNames[name]) }))}
        onChange={(name) => onChange(name === "custom" ? custom! : PRESETS[name])}
      />
      <Button icon="pencil" onClick={() => setEditing(true)}>
        {t(rulesWords.edit)}
      </Button>
      <RulesSummary rules={value} />
      {editing && <RulesEditor initial={value} onSave={save} onClose={() => setEditing(false)} />}
    </div>
  );
}

export function RulesSummary({ rules }: { readonly rules: Rules }): VNode {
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
      <p class="muted small">{rulesSummary(rules)}</p>
    </div>
  );
}
