import { at } from "../../../../core/errors.js";
import { checked, fields } from "../../../../core/schema.js";
import { seaTaskWords as words } from "../../../../i18n/web/problems.js";
import { seaPicture } from "../../../../pictures/sea/picture.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import type { Cell } from "../../../../sea/cells.js";
import { chartOf } from "../../../../sea/marks.js";
import { formatPosition, parsePosition } from "../../../../sea/notation/position.js";
import type { Position } from "../../../../sea/position.js";
import { type PresetName, presetOf, presetRules } from "../../../../sea/presets.js";
import type { SureReason } from "../../../../sea/reasons/sure-cell.js";
import { createRules } from "../../../../sea/rules-file.js";
import { href } from "../../../kit/router.js";
import { letters, t } from "../../../kit/settings.js";
import { PLACED_FIELDS } from "../../../problems/file-fields.js";
import type { Answer, OwnTask } from "../../../problems/problem.js";
import { positionQuery } from "../links.js";
import { seaFigure } from "../reasons/argument.js";
import { givens } from "./words.js";

export interface Placed {
  readonly position: Position;
}

export function readPlaced({
  rules: given = "classic",
  position = "",
}: {
  rules?: unknown;
  position?: string;
}): Placed {
  const rules = at({ field: "rules" }, () =>
    typeof given === "string" ? presetRules(given as PresetName) : createRules(given),
  );
  return { position: at({ field: "position" }, () => parsePosition(rules, position)) };
}

/** What all tasks on a position share. */
export const IN_A_POSITION: Omit<OwnTask<Placed>, "id" | "name" | "instruction" | "Body"> = {
  pose: ({ position }) => ({ position }),
  read: (file) => readPlaced(checked(fields(PLACED_FIELDS), file)),
  write: ({ position }) => ({
    rules: presetOf(position.rules) ?? position.rules,
    position: formatPosition(position).trimEnd(),
  }),
  address: ({ position }) => href("adviser", positionQuery(position)),
  figure: ({ position }) => seaFigure(positionDrawing(position)),
  svg: ({ position }) => seaPicture(positionDrawing(position), { letters: letters.value }),
  givens: ({ position }) => givens(position),
};

export const SUNK_ALREADY: Answer = { flaw: "no-answer", text: () => t(words.sunkAlready) };

/** The cells that a pupil might think worth a shot. */
export const countUnknown = (position: Position): number =>
  chartOf(position).marks.filter((mark) => mark === "unknown").length;

/** A guess finds one of these sure cells as often as not, or one of them just finishes a ship that has been hit. */
export function isPlain(position: Position, sure: readonly Cell[], { cases }: SureReason): boolean {
  const finishesShip = cases?.sought.type === "hit" && cases.covering.length === 1 && cases.others.length === 0;
  return finishesShip || 2 * sure.length >= countUnknown(position);
}
