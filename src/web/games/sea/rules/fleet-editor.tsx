import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../core/limits.js";
import { rulesWords } from "../../../../i18n/web/rules.js";
import { type Cell, connectedGroups } from "../../../../sea/cells.js";
import { kindsOf, type Rules, type ShipKind } from "../../../../sea/rules.js";
import { type ShipSpec, shapeOfCells, specOfShape } from "../../../../sea/shapes.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { Stepper } from "../../../kit/ui/stepper.js";
import { SeaBoard } from "../board/board.js";
import { toggled } from "../board/selection.js";
import { ShipIcon } from "../board/ship-icon.js";
import { kindName } from "./words.js";

const SLIPWAY = { width: 8, height: 6 };

interface FleetEditorProps {
  readonly rules: Rules;
  readonly onChange: (fleet: readonly ShipSpec[]) => void;
}

export function FleetEditor({ rules, onChange }: FleetEditorProps): VNode {
  const [drawing, setDrawing] = useState(false);
  const kinds = kindsOf(rules);
  const room = LIMITS.fleetShips - rules.fleet.length;
  const setCount = (changed: ShipKind, count: number): void =>
    onChange(
      kinds.flatMap((kind) =>
        new Array(kind === changed ? count : kind.count).fill(specOfShape(kind.orientations[0]!)),
      ),
    );
  const add = (spec: ShipSpec): void => {
    setDrawing(false);
    onChange([...rules.fleet, spec]);
  };
  return (
    <fieldset class="field fleet-editor">
      <legend>{t(rulesWords.fleet)}</legend>
      {kinds.map((kind) => (
        <div key={kind.key} class="fleet-kind">
          <ShipIcon shape={kind.orientations[0]!} />
          <Stepper
            label={kindName(kind)}
            value={kind.count}
            min={0}
            max={kind.count + room}
            onChange={(count) => setCount(kind, count)}
          />
        </div>
      ))}
      <Button icon="plus" disabled={room === 0} onClick={() => setDrawing(true)}>
        {t(rulesWords.newShip)}
      </Button>
      {drawing && <Slipway onAdd={add} onClose={() => setDrawing(false)} />}
    </fieldset>
  );
}

/** Makes one ship: a straight one by its length, or any other by drawing it. */
function Slipway({
  onAdd,
  onClose,
}: {
  readonly onAdd: (spec: ShipSpec) => void;
  readonly onClose: () => void;
}): VNode {
  const [length, setLength] = useState(5);
  const [cells, setCells] = useState<readonly Cell[]>([]);
  const pieces = connectedGroups(SLIPWAY, cells, true);
  const tooLarge = cells.length > LIMITS.shipCells;
  return (
    <Dialog title={t(rulesWords.newShip)} onClose={onClose}>
      <fieldset class="field">
        <legend>{t(rulesWords.length)}</legend>
        <div class="row">
          <Stepper label={t(rulesWords.length)} value={length} min={1} max={LIMITS.shipCells} onChange={setLength} />
          <Button onClick={() => onAdd(length)}>{t(rulesWords.addStraight)}</Button>
        </div>
      </fieldset>
      <p class="muted small">{t(rulesWords.drawHelp)}</p>
      <SeaBoard
        label={t(rulesWords.shape)}
        board={SLIPWAY}
        ships={pieces}
        onCell={(cell) => setCells((now) => toggled(now, cell))}
        onDrag={({ cell }) => setCells((now) => [...new Set([...now, cell])])}
      />
      {(pieces.length > 1 || tooLarge) && (
        <p class="note error" role="alert">
          {tooLarge ? t(rulesWords.tooLarge, { limit: LIMITS.shipCells }) : t(rulesWords.inPieces)}
        </p>
      )}
      <Button
        kind="primary"
        disabled={pieces.length !== 1 || tooLarge}
        onClick={() => onAdd(specOfShape(shapeOfCells(SLIPWAY, cells)))}
      >
        {t(rulesWords.addDrawn)}
      </Button>
    </Dialog>
  );
}
