import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { rulesOfDraft } from "../../../hunt/draft.js";
import { PRESET_NAMES, presetNameOf, presetRules } from "../../../hunt/presets.js";
import type { Rules } from "../../../hunt/rules.js";
import { huntWords } from "../../../i18n/web/hunt.js";
import { shell } from "../../../i18n/web/shell.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { Icon } from "../../kit/ui/icon.js";
import { lazy } from "../../kit/ui/lazy.js";
import { rulesText } from "./board/drawing.js";
import { HuntPicture } from "./board/picture.js";
import { gameFiles, ownBoardOf, ownBoards } from "./stored.js";
import { gameTitle } from "./words.js";
import "./hunt.css";

const GameFileDialog = lazy(() => import("./game-file-dialog.js"));

interface GamePickerProps {
  readonly value: Rules;
  readonly onChange: (rules: Rules) => void;
  /** False leaves out the links to where boards are drawn. */
  readonly drawing?: boolean;
}

/** The presets, the boards drawn here and the last file read, each once. The board `inUse` is always among them. */
function boardsOnOffer(inUse: Rules): Map<string, Rules> {
  const drawn = ownBoards().map(({ draft }) => rulesOfDraft(draft));
  const all = [...PRESET_NAMES.map((name) => presetRules(name)), ...drawn, ...gameFiles.all().values(), inUse];
  return new Map(all.flatMap((rules) => (rules ? [[JSON.stringify(rules), rules]] : [])));
}

/** Chooses a board by its picture, or reads a game file. */
export function GamePicker({ value, onChange, drawing = true }: GamePickerProps): VNode {
  const name = useId();
  const [reading, setReading] = useState(false);
  const chosen = JSON.stringify(value);
  const drawnId = ownBoardOf(value)?.id;
  const cards = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = cards.current!.querySelector<HTMLElement>(".chosen")!;
    cards.current!.scrollLeft = card.offsetLeft - card.offsetWidth;
  }, []);
  const read = (rules: Rules): void => {
    if (!presetNameOf(rules)) gameFiles.at("").value = rules;
    setReading(false);
    onChange(rules);
  };
  return (
    <fieldset class="field">
      <legend>{t(huntWords.game)}</legend>
      <div ref={cards} class="choice-cards game-cards">
        {[...boardsOnOffer(value)].map(([text, rules]) => (
          <label key={text} class={text === chosen ? "chosen" : undefined}>
            <HuntPicture board={rules} pieces={rules} />
            <input type="radio" name={name} checked={text === chosen} onChange={() => onChange(rules)} />
            <span>{gameTitle(rules)}</span>
          </label>
        ))}
        {drawing && (
          <LinkButton icon="pencil" href={href("draw", { id: drawnId })}>
            {t(drawnId ? huntWords.redraw : shell.draw)}
          </LinkButton>
        )}
        <button type="button" class="button" onClick={() => setReading(true)}>
          <Icon name="upload" />
          {t(huntWords.openGameFile)}
        </button>
      </div>
      {reading && <GameFileDialog onRules={read} onClose={() => setReading(false)} />}
    </fieldset>
  );
}

export function RulesSummary({ rules }: { readonly rules: Rules }): VNode {
  return <p class="muted small">{rulesText(rules)}</p>;
}
