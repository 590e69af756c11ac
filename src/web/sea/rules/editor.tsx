import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "../../../core/limits.js";
import { rulesWords } from "../../../i18n/web/rules.js";
import { shell } from "../../../i18n/web/shell.js";
import { allCells, type BoardSize, type Cell, cellName, columnOf, latinNames, rowOf } from "../../../sea/cells.js";
import { blockedCells, type Rules, TOUCHING } from "../../../sea/rules.js";
import { createRules, parseRules } from "../../../sea/rules-file.js";
import { SeaBoard } from "../../boards/sea/board.js";
import type { PointerHandlers } from "../../boards/sea/pointer.js";
import { useAnswer } from "../../engine/use-answer.js";
import { t } from "../../shell/settings.js";
import { Button, Checkbox, Segmented } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { download } from "../../ui/files.js";
import { ErrorText, Progress } from "../../ui/notices.js";
import { PasteBox } from "../../ui/paste-box.js";
import { Stepper } from "../../ui/stepper.js";
import { analyst } from "../workers/engines.js";
import { FleetEditor } from "./fleet-editor.js";

interface EditorProps {
  readonly initial: Rules;
  readonly onSave: (rules: Rules) => void;
  readonly onClose: () => void;
}

interface PartProps {
  readonly rules: Rules;
  readonly change: (update: (rules: Rules) => Partial<Rules>) => void;
}

export function RulesEditor({ initial, onSave, onClose }: EditorProps): VNode {
  const [rules, setRules] = useState(initial);
  const change: PartProps["change"] = (update) => setRules((now) => ({ ...now, ...update(now) }));
  const empty = rules.fleet.length === 0;
  const fit = useAnswer(analyst, "checkFleetFits", empty ? null : [rules]);
  const saveFile = (): void => download("rules.json", `${JSON.stringify(rules)}\n`, "application/json");
  return (
    <Dialog title={t(rulesWords.editor)} size="wide" onClose={onClose}>
      <div class="rules-editor">
        <BoardPart rules={rules} change={change} />
        <div class="stack">
          <FleetEditor rules={rules} onChange={(fleet) => change(() => ({ fleet }))} />
          <ShootingPart rules={rules} change={change} />
        </div>
      </div>
      <details>
        <summary>{t(rulesWords.file)}</summary>
        <div class="stack">
          <PasteBox
            label={t(rulesWords.paste)}
            action={t(rulesWords.load)}
            placeholder='{"width": 7, "height": 6, "fleet": [3, 2, ["##", "#."]]}'
            onText={(text) => setRules(parseRules(text))}
          />
          <div class="row">
            <Button icon="download" disabled={empty} onClick={saveFile}>
              {t(shell.export)}
            </Button>
          </div>
        </div>
      </details>
      <div class="rules-verdict">
        {empty && <p class="note error">{t(rulesWords.noShips)}</p>}
        {fit.busy && <Progress label={t(rulesWords.checking)} />}
        <ErrorText error={fit.error} />
        <Button kind="primary" disabled={empty || fit.busy || !!fit.error} onClick={() => onSave(createRules(rules))}>
          {t(rulesWords.use)}
        </Button>
      </div>
    </Dialog>
  );
}

function BoardPart({ rules, change }: PartProps): VNode {
  const blocked = blockedCells(rules);
  const blocking = useRef(true);
  const resize = (size: Partial<BoardSize>): void =>
    change((now) => {
      const { width, height } = { ...now, ...size };
      const inside = [...blockedCells(now)].filter((cell) => columnOf(now, cell) < width && rowOf(now, cell) < height);
      return { width, height, blocked: latinNames(now, inside) };
    });
  const paint = (cell: Cell, first: boolean): void => {
    if (first) blocking.current = !blocked.has(cell);
    const added = blocking.current ? [cellName(rules, cell)] : [];
    change((now) => ({ blocked: [...now.blocked.filter((name) => name !== cellName(now, cell)), ...added] }));
  };
  const painting: PointerHandlers = {
    onCell: (cell) => paint(cell, true),
    onDrag: ({ phase, cell }) => paint(cell, phase === "start"),
  };
  return (
    <div class="stack">
      <div class="row">
        {(["width", "height"] as const).map((side) => (
          <fieldset key={side} class="field">
            <legend>{t(rulesWords[side])}</legend>
            <Stepper
              label={t(rulesWords[side])}
              value={rules[side]}
              min={1}
              max={LIMITS.boardSide}
              onChange={(length) => resize({ [side]: length })}
            />
          </fieldset>
        ))}
      </div>
      <SeaBoard
        label={t(rulesWords.board)}
        board={rules}
        marks={allCells(rules).map((cell) => (blocked.has(cell) ? "blocked" : "unknown"))}
        {...painting}
      />
      <p class="muted small">{t(rulesWords.blockHelp)}</p>
    </div>
  );
}

function ShootingPart({ rules, change }: PartProps): VNode {
  const { salvo } = rules;
  return (
    <>
      <Segmented
        label={t(rulesWords.touching)}
        value={rules.touching}
        options={TOUCHING.map((value) => ({ value, label: t(rulesWords[value]) }))}
        onChange={(touching) => change(() => ({ touching }))}
      />
      <fieldset class="field">
        <legend>{t(rulesWords.shots)}</legend>
        <div class="row">
          <Checkbox
            label={t(rulesWords.byShips)}
            value={salvo === "ships"}
            onChange={(byShips) => change(() => ({ salvo: byShips ? "ships" : 1 }))}
          />
          {typeof salvo === "number" && (
            <Stepper
              label={t(rulesWords.shots)}
              value={salvo}
              min={1}
              max={LIMITS.salvoShots}
              onChange={(shots) => change(() => ({ salvo: shots }))}
            />
          )}
        </div>
      </fieldset>
      <div>
        {(["shootAgain", "tellSunkSize"] as const).map((rule) => (
          <Checkbox
            key={rule}
            label={t(rulesWords[rule])}
            value={rules[rule]}
            onChange={(on) => change(() => ({ [rule]: on }))}
          />
        ))}
      </div>
    </>
  );
}
