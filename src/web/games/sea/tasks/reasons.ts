import { seaReasons as words } from "../../../../i18n/web/reasons.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { shipsAfloat } from "../../../../sea/game.js";
import type { Position } from "../../../../sea/position.js";
import type { NextHit } from "../../../../sea/reasons/next-hit.js";
import type { SureReason } from "../../../../sea/reasons/sure-cell.js";
import type { SurePlan } from "../../../../sea/reasons/sure-shots.js";
import { named, t } from "../../../kit/settings.js";
import type { ReasonStep } from "../../../problems/reasons.js";
import { turnText } from "../battle/words.js";
import { fewestShotsSteps, placeText, seaFigure, sureSteps } from "../reasons/argument.js";

/** More layouts than this are no help on paper. */
const MOST_DRAWN = 12;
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
  const { rules } = position;
  if (layouts.length > MOST_PLANNED) {
    return [...sureSteps(position, first), { text: t(words.planSearched, { count: layouts.length }) }];
  }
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
    ...(first.isTiled ? sureSteps(position, first) : []),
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
