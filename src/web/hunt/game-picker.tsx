import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { createRules, parseRules } from "../../hunt/game-file.js";
import { PRESET_NAMES, presetNameOf, presetRules } from "../../hunt/presets.js";
import type { Rules } from "../../hunt/rules.js";
import { describeRules } from "../../i18n/hunt.js";
import { huntWords } from "../../i18n/web/hunt.js";
import { spelt, wordsOn } from "../boards/hunt/drawing.js";
import { HuntPicture } from "../boards/hunt/picture.js";
import { t } from "../shell/settings.js";
import { kept } from "../store/storage.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { PasteBox } from "../ui/paste-box.js";
import { gameTitle } from "./words.js";
import "./hunt.css";

const EXAMPLE_FILE = `{
  "points": {"A": [1,0], "1": [0,1], "2": [1,1], "3": [2,1], "B": [1,2]},
  "lines": [["A","1"], ["A","2"], ["A","3"], ["1","2"], ["2","3"],
            ["1","B"], ["2","B"], ["3","B"]],
  "white": ["1", "A", "3"],
  "black": "B"
}`;

const ownRules = kept("hunt-own-rules", (stored) => (stored ? createRules(stored) : null));

interface GamePickerProps {
  readonly value: Rules;
  readonly onChange: (rules: Rules) => void;
}

/** Chooses a preset by its picture, or reads a game file. The last file read stays on offer. */
export function GamePicker({ value, onChange }: GamePickerProps): VNode {
  const name = useId();
  const [reading, setReading] = useState(false);
  const preset = presetNameOf(value);
  const own = preset ? ownRules.value : value;
  const chosen = preset ? presetRules(preset) : value;
  const read = (text: string): void => {
    const rules = parseRules(text);
    if (!presetNameOf(rules)) ownRules.value = rules;
    setReading(false);
    onChange(rules);
  };
  return (
    <fieldset class="field">
      <legend>{t(huntWords.game)}</legend>
      <div class="choice-cards game-cards">
        {[...PRESET_NAMES.map((each) => presetRules(each)), ...(own ? [own] : [])].map((rules, index) => (
          <label key={index} class={rules === chosen ? "chosen" : undefined}>
            <HuntPicture board={rules} pieces={rules} />
            <input type="radio" name={name} checked={rules === chosen} onChange={() => onChange(rules)} />
            <span>{gameTitle(rules)}</span>
          </label>
        ))}
        <button type="button" class="button" onClick={() => setReading(true)}>
          <Icon name="upload" />
          {t(huntWords.openGameFile)}
        </button>
      </div>
      {reading && (
        <Dialog title={t(huntWords.gameFile)} size="wide" onClose={() => setReading(false)}>
          <p>{t(huntWords.gameFileHelp)}</p>
          <PasteBox label={t(huntWords.gameFile)} action={t(huntWords.open)} initial={EXAMPLE_FILE} onText={read} />
        </Dialog>
      )}
    </fieldset>
  );
}

export function RulesSummary({ rules }: { readonly rules: Rules }): VNode {
  return <p class="muted small">{describeRules(wordsOn(rules), rules, (point) => spelt(rules, point)).join(" ")}</p>;
}
