import { at, KletkaError } from "../../../../core/errors.js";
import { checked, fields } from "../../../../core/schema.js";
import { createRules } from "../../../../hunt/game-file.js";
import { formatPosition, parsePosition } from "../../../../hunt/notation/position.js";
import type { Position } from "../../../../hunt/position.js";
import { DEFAULT_PRESET, type PresetName, presetNameOf, presetRules } from "../../../../hunt/presets.js";
import type { Rules } from "../../../../hunt/rules.js";
import { isQuickToSolve, isSolvable } from "../../../../hunt/solver/size.js";
import { huntPicture } from "../../../../pictures/hunt/picture.js";
import { href } from "../../../kit/router.js";
import { PLACED_FIELDS } from "../../../problems/file-fields.js";
import type { OwnTask } from "../../../problems/problem.js";
import { rulesText, spelt } from "../board/drawing.js";
import { positionQuery } from "../links.js";
import { huntFigure } from "../reasons/figure.js";

export interface Placed {
  readonly rules: Rules;
  readonly position: Position;
}

export function readPlaced({
  rules: given = DEFAULT_PRESET,
  position,
}: {
  rules?: unknown;
  position?: string;
}): Placed {
  const rules = at({ field: "rules" }, () =>
    typeof given === "string" ? presetRules(given as PresetName) : createRules(given),
  );
  if (position === undefined) throw new KletkaError("missing-field", {}, { field: "position" });
  return { rules, position: at({ field: "position" }, () => parsePosition(rules, position)) };
}

/** What all tasks on a hunt board share. */
export const ON_A_BOARD: Omit<OwnTask<Placed>, "id" | "name" | "instruction" | "Body"> = {
  pose: ({ rules, position }) => ({ rules, position }),
  read: (file) => readPlaced(checked(fields(PLACED_FIELDS), file)),
  write: ({ rules, position }) => ({ rules: presetNameOf(rules) ?? rules, position: formatPosition(position) }),
  address: ({ rules, position }) => href("explorer", positionQuery(rules, position)),
  figure: ({ rules, position }) => huntFigure({ board: rules, pieces: position }),
  svg: ({ rules, position }) =>
    huntPicture({ board: rules, pieces: position }, { spell: (point) => spelt(rules, point) }),
  /** The rule on repetition is left out, since it changes no winner. */
  givens: ({ rules }) => rulesText(rules, { repetition: null }),
  /** A board past the limit is refused at once. */
  isSlow: ({ rules }) => !isQuickToSolve(rules) && isSolvable(rules),
};
