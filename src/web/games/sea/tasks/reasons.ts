import { seaReasons as words } from "../../../../i18n/web/reasons.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { shipsAfloat } from "../../../../sea/game.js";
import type { Position } from "../../../../sea/position.js";
import type { NextHit } from "../../../../sea/reasons/next-hit.js";
import type { SureReason } from "../../../../sea/reasons/sure-cell.js";
import type { SurePlan } from "../../../../sea/reasons/sure-shots.js";
import { t } from "../../../kit/settings.js";
import type { ReasonStep } from "../../../problems/reasons.js";
import { turnText } from "../battle/words.js";
import { named } from "../named.js";
import { fewestShotsSteps, placeText, seaFigure, sureSteps } from "../reasons/argument.js";
import type { CornerPlan } from "./work.js";

/** More layouts than this are no help on paper. */
export const MOST_DRAWN = 12;
/** A plan has no shorter argument to fall back on, so its layouts are drawn small. */
const MOST_PLANNED = 40;

/** Each layout by its number, with the ships that it has afloat. */
function layoutSteps(position: Position, layouts: readonly Fleet[]): ReasonStep[] {
  return layouts.map((fleet, index) => {
    const ships = shipsAfloat(fleet, position);
    return {
      text: `${index + 1}) ${ships.map((ship) => placeText(position.rules, ship)).join(", ")}`,
      depth: 1,
      isTile: true,
      picture: seaFigure({ ...positionDrawing(position), ships }),
    };
  });
}

/** How to finish with no miss. Where the layouts are too many, only the `first` shot is argued. */
export function planSteps(
  position: Position,
  layouts: readonly Fleet[],
  plan: SurePlan,
  first: SureReason,
): ReasonStep[] {
  if (layouts.length > MOST_PLANNED) {
    return [...sureSteps(position, first), { text: t(words.planSearched, { count: layouts.length }) }];
  }
  return [...(first.isTiled ? sureSteps(position, first) : []), ...wholePlan(position, layouts, plan)];
}

/** The same where the corners come first, and symmetry then leaves a few small cases. */
export function cornerSteps(position: Position, cases: readonly CornerPlan[], first: SureReason): ReasonStep[] {
  return [
    ...sureSteps(position, first),
    { text: t(words.cornerCases, { count: cases.length }) },
    ...cases.flatMap((each, index) => [
      {
        text: t(words.cornerCase, {
          number: index + 1,
          turns: each.position.turns.map((turn) => turnText(position.rules, turn)).join("; "),
        }),
      },
      ...wholePlan(each.position, each.layouts, each.plan).map((step) => ({ ...step, depth: (step.depth ?? 0) + 1 })),
    ]),
  ];
}

function wholePlan(position: Position, layouts: readonly Fleet[], plan: SurePlan): ReasonStep[] {
  const { rules } = position;
  const stepsAfter = ({ branches }: SurePlan, depth: number): ReasonStep[] =>
    branches.flatMap(({ turn, next }) => {
      const numbers = next.layouts.map((index) => index + 1).join(", ");
      const facts = { turn: turnText(rules, turn), numbers, count: next.layouts.length };
      const text = t(next.cells.length > 0 ? words.planNext : words.planDone, {
        ...facts,
        cells: named(rules, next.cells),
      });
      return [{ text, depth }, ...stepsAfter(next, depth + 1)];
    });
  return [
    { text: t(words.planLayouts, { count: layouts.length }) },
    ...layoutSteps(position, layouts),
    { text: t(words.planStart, { cells: named(rules, plan.cells) }) },
    ...stepsAfter(plan, 1),
  ];
}

/** Why fewer shots may all miss. For a lone ship it speaks of the `boundDrawing`. */
export function nextHitSteps(position: Position, found: NextHit): ReasonStep[] {
  const { shots, isLone, apart } = found;
  if (shots === 1) return [];
  if (isLone) return fewestShotsSteps(position.rules, found);
  if (!apart || shots > MOST_DRAWN) return [{ text: t(words.searchOnly) }];
  return [{ text: t(words.apart, { shots }) }, ...layoutSteps(position, apart)];
}
