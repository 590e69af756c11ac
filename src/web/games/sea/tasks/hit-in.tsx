import type { VNode } from "preact";
import { LIMITS } from "../../../../core/limits.js";
import { checked, fields, whole } from "../../../../core/schema.js";
import { battleWords } from "../../../../i18n/web/battle.js";
import { taskNames, seaTaskWords as words } from "../../../../i18n/web/problems.js";
import { makingWords } from "../../../../i18n/web/sets.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { ErrorText } from "../../../kit/ui/notices.js";
import { Stepper } from "../../../kit/ui/stepper.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { PLACED_FIELDS } from "../../../problems/file-fields.js";
import type { Answer, BodyProps, OwnTask } from "../../../problems/problem.js";
import { toggled } from "../board/selection.js";
import { named } from "../named.js";
import { boundDrawing, seaFigure } from "../reasons/argument.js";
import { engine } from "./engine.js";
import { Frame, useShots } from "./frame.js";
import { countUnknown, IN_A_POSITION, type Placed, readPlaced, SUNK_ALREADY } from "./placed.js";
import { nextHitSteps } from "./reasons.js";

interface ToHit extends Placed {
  readonly shots: number;
}

/** So many shots, fired at once, of which one must hit. */
export const hitIn: OwnTask<Placed, ToHit> = {
  ...IN_A_POSITION,
  id: "hit-in",
  name: taskNames["hit-in"],
  instruction: ({ shots }) => t(words["hit-in"], { shots }),
  Body,
  examine,
  pose: ({ position }, { shots }) => ({ position, shots: Number.isInteger(shots) ? (shots as number) : 1 }),
  Choose: ({ given: { position, shots }, onChange }) => (
    <div class="row">
      <span aria-hidden="true">{t(makingWords.shots)}</span>
      <Stepper
        label={t(makingWords.shots)}
        value={shots}
        min={1}
        max={position.rules.width * position.rules.height}
        onChange={(to) => onChange({ shots: to })}
      />
    </div>
  ),
  read(file) {
    const { shots, ...placed } = checked(fields({ ...PLACED_FIELDS, shots: whole(1, LIMITS.boardSide ** 2) }), file);
    return { ...readPlaced(placed), shots };
  },
  write: (given) => ({ shots: given.shots, ...IN_A_POSITION.write(given) }),
};

/** The step's board is the cells marked, and 1 once they are fired. */
function Body({ problem }: BodyProps<ToHit>): VNode {
  const { position, shots: most } = problem.given;
  const [chosen, fired, save] = useShots(position);
  const isFired = fired > 0 && chosen.length <= most;
  const { value: dodge, error } = useAnswer(engine, "layoutAvoiding", isFired ? [position, chosen] : null);
  const verdict = dodge === undefined ? undefined : dodge ? "wrong" : "right";
  const marking = chosen.length > most ? words.tooMany : words.marked;
  const said = verdict ? (dodge ? words.dodged : words.caught) : isFired ? words.checking : marking;
  return (
    <Frame
      problem={problem}
      drawing={{ selected: chosen, ghosts: dodge ?? [] }}
      verdict={verdict}
      feedback={t(said, { count: chosen.length, shots: most })}
      onCell={(cell) => (verdict === "right" ? undefined : save(toggled(chosen, cell)))}
      actions={
        verdict !== "right" && (
          <Button
            kind="primary"
            icon="target"
            aria-disabled={isFired || chosen.length === 0 || chosen.length > most}
            onClick={() => chosen.length > 0 && chosen.length <= most && save(chosen, 1)}
          >
            {t(battleWords.fire)}
          </Button>
        )
      }
    >
      <ErrorText error={error} />
    </Frame>
  );
}

async function examine({ position, shots: allowed }: ToHit, signal: AbortSignal): Promise<Answer> {
  const found = await engine.call("nextHit", [position], { signal });
  if (!found) return SUNK_ALREADY;
  const { shots, pattern, places, isLone } = found;
  return {
    flaw: allowed < shots ? "no-answer" : allowed >= Math.min(places, countUnknown(position)) ? "trivial" : undefined,
    best: { shots },
    advice: () => (shots < allowed ? t(makingWords.slack, { shots }) : ""),
    text: () => t(words.hitAnswer, { shots, cells: named(position.rules, pattern) }),
    figure: () => seaFigure({ ...positionDrawing(position), ...(isLone && boundDrawing(found)), selected: pattern }),
    reason: () => nextHitSteps(position, found),
  };
}
