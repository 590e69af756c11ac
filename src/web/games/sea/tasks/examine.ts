import { seaTaskWords as words } from "../../../../i18n/web/problems.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import type { Cell } from "../../../../sea/cells.js";
import { shipsAfloat } from "../../../../sea/game.js";
import { chartOf } from "../../../../sea/marks.js";
import type { Position } from "../../../../sea/position.js";
import type { SureReason } from "../../../../sea/reasons/sure-cell.js";
import { named, t } from "../../../kit/settings.js";
import type { Examined } from "../../../problems/game-tasks.js";
import type { SeaProblem } from "../../../problems/own-problem.js";
import { turnText } from "../battle/words.js";
import { boundDrawing, seaFigure, sureSteps } from "../reasons/argument.js";
import { engine } from "./engine.js";
import { nextHitSteps, planSteps } from "./reasons.js";

const SUNK_ALREADY: Examined = { flaw: "no-answer", answer: () => t(words.sunkAlready) };

/** The cells that a pupil might think worth a shot. */
const countUnknown = (position: Position): number =>
  chartOf(position).marks.filter((mark) => mark === "unknown").length;

/** A guess finds one of these sure cells as often as not, or one of them just finishes a ship that has been hit. */
function isPlain(position: Position, sure: readonly Cell[], { cases }: SureReason): boolean {
  const finishesShip = cases?.sought.type === "hit" && cases.covering.length === 1 && cases.others.length === 0;
  return finishesShip || 2 * sure.length >= countUnknown(position);
}

async function sureCell(position: Position, signal: AbortSignal): Promise<Examined> {
  const cells = await engine.call("sureShots", [position], { signal });
  if (cells.length === 0) return { flaw: "no-answer", answer: () => t(words.noneSure) };
  const reason = await engine.call("easiestSureCell", [position, cells], { signal });
  return {
    flaw: isPlain(position, cells, reason) ? "trivial" : undefined,
    answer: () => t(words.sureAnswer, { cells: named(position.rules, cells), count: cells.length }),
    solution: () => seaFigure({ ...positionDrawing(position), selected: cells }),
    reason: () => sureSteps(position, reason),
  };
}

async function noMiss(position: Position, signal: AbortSignal): Promise<Examined> {
  const found = await engine.call("withoutMiss", [position], { signal });
  if ("stuckAfter" in found) {
    const turns = (): string => found.stuckAfter.map((turn) => turnText(position.rules, turn)).join("; ");
    const said = found.stuckAfter.length > 0 ? words.stuck : words.noneSure;
    return { flaw: "no-answer", answer: () => t(said, { turns: turns() }) };
  }
  const { layouts, plan } = found;
  if (plan.cells.length === 0) return SUNK_ALREADY;
  const first = await engine.call("easiestSureCell", [position, plan.cells], { signal });
  const isLastShip = layouts.length === 1 && shipsAfloat(layouts[0]!, position).length === 1;
  return {
    flaw: isLastShip && isPlain(position, plan.cells, first) ? "trivial" : undefined,
    answer: () => t(words.noMissAnswer, { cells: named(position.rules, plan.cells), count: layouts.length }),
    solution: () => seaFigure({ ...positionDrawing(position), selected: plan.cells }),
    reason: () => planSteps(position, layouts, plan, first),
  };
}

async function hitIn(position: Position, allowed: number, signal: AbortSignal): Promise<Examined> {
  const found = await engine.call("nextHit", [position], { signal });
  if (!found) return SUNK_ALREADY;
  const { shots, pattern, places, isLone } = found;
  return {
    flaw: allowed < shots ? "no-answer" : allowed >= Math.min(places, countUnknown(position)) ? "trivial" : undefined,
    best: { shots },
    answer: () => t(words.hitAnswer, { shots, cells: named(position.rules, pattern) }),
    solution: () => seaFigure({ ...positionDrawing(position), ...(isLone && boundDrawing(found)), selected: pattern }),
    reason: () => nextHitSteps(position, found),
  };
}

export function examine(problem: SeaProblem, signal: AbortSignal): Promise<Examined> {
  if (problem.task === "hit-in") return hitIn(problem.position, problem.shots, signal);
  return (problem.task === "no-miss" ? noMiss : sureCell)(problem.position, signal);
}
