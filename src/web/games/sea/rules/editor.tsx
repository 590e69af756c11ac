import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { rulesWords } from "../../../../i18n/web/rules.js";
import { rulesQuestions } from "../../../../i18n/web/rules-questions.js";
import { shell } from "../../../../i18n/web/shell.js";
import { leakOf } from "../../../../sea/answer.js";
import type { Rules } from "../../../../sea/rules.js";
import { createRules, parseRules } from "../../../../sea/rules-file.js";
import { t } from "../../../kit/settings.js";
import { Button, TextField } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { download } from "../../../kit/ui/files.js";
import { ErrorText, Progress } from "../../../kit/ui/notices.js";
import { jsonPreview, PasteBox } from "../../../kit/ui/paste-box.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { analyst } from "../workers/engines.js";
import { BoardEditor } from "./board-editor.js";
import { draftOf, keepDraft, type PartProps } from "./drafts.js";
import { Example } from "./example.js";
import { FleetEditor } from "./fleet-editor.js";
import { Questions, TouchingQuestion } from "./questions.js";
import { NAME_LENGTH, type NamedRules } from "./shelf.js";

interface EditorProps {
  readonly initial: NamedRules;
  /** Gets only valid rules, whose fleet is known to fit. */
  readonly onSave: (edited: NamedRules) => void;
  readonly onClose: () => void;
}

export function RulesEditor({ initial, onSave, onClose }: EditorProps): VNode {
  const latest = (): NamedRules => draftOf(initial) ?? initial;
  const edit = (edits: Partial<NamedRules>): void => keepDraft(initial, { ...latest(), ...edits });
  const change: PartProps["change"] = (update) => edit({ rules: { ...latest().rules, ...update(latest().rules) } });
  const { name, rules } = latest();

  const objection = objectionTo(rules);
  const sound = objection ? null : createRules(rules);
  const fit = useAnswer(analyst, "checkFleetFits", sound && [sound]);
  // Leaving a number starts a new check, so the press that left it waits for the verdict and is not lost.
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    if (!isWanted || fit.busy) return;
    setWanted(false);
    if (!sound || fit.error) return;
    keepDraft(initial, initial);
    onSave({ name: name.trim(), rules: sound });
  }, [isWanted, fit.busy]);

  return (
    <Dialog title={t(rulesWords.editor)} size="wide" onClose={onClose}>
      <div class="rules-editor">
        <div class="stack">
          <TextField
            label={t(rulesWords.name)}
            placeholder={t(rulesWords.nameExample)}
            maxLength={NAME_LENGTH}
            value={name}
            onChange={(name) => edit({ name })}
          />
          <Questions rules={rules} change={change} />
          <Example rules={rules} />
          <TouchingQuestion rules={rules} change={change} />
        </div>
        <div class="stack">
          <FleetEditor rules={rules} onChange={(fleet) => change(() => ({ fleet }))} />
          <BoardEditor rules={rules} change={change} />
        </div>
      </div>
      <RulesFile rules={sound} onLoad={(rules) => edit({ rules })} />
      <div class="rules-verdict">
        {objection && (
          <p class="note error" role="alert">
            {objection}
          </p>
        )}
        {fit.busy && <Progress label={t(rulesWords.checking)} />}
        <ErrorText error={fit.error} />
        <Button kind="primary" disabled={!sound || !!fit.error} onClick={() => setWanted(true)}>
          {t(rulesWords.use)}
        </Button>
      </div>
    </Dialog>
  );
}

function objectionTo(rules: Rules): string | null {
  const leak = leakOf(rules);
  return rules.fleet.length === 0 ? t(rulesWords.noShips) : leak && t(rulesQuestions.leak, { leak });
}

function RulesFile({
  rules,
  onLoad,
}: {
  readonly rules: Rules | null;
  readonly onLoad: (rules: Rules) => void;
}): VNode {
  return (
    <details>
      <summary>{t(rulesWords.file)}</summary>
      <div class="stack">
        <PasteBox
          label={t(rulesWords.paste)}
          action={t(rulesWords.load)}
          placeholder='{"width": 7, "height": 6, "fleet": [3, 2, ["##", "#."]]}'
          preview={jsonPreview(parseRules)}
          onText={(text) => onLoad(parseRules(text))}
        />
        <div class="row">
          <Button
            icon="download"
            disabled={!rules}
            onClick={() => download("rules.json", `${JSON.stringify(rules)}\n`, "application/json")}
          >
            {t(shell.export)}
          </Button>
        </div>
      </div>
    </details>
  );
}
