import { seaTaskWords as words } from "../../../i18n/web/problems.js";
import { rulesWords } from "../../../i18n/web/rules.js";
import type { Position } from "../../../sea/position.js";
import { kindsOf, type ShipKind, tellsSunk } from "../../../sea/rules.js";
import { specOfShape } from "../../../sea/shapes.js";
import { turnText } from "../../sea/battle/words.js";
import { t } from "../../shell/settings.js";
import type { SeaProblem } from "../own-problem.js";

export const instruction = (problem: SeaProblem): string =>
  t(words[problem.task], problem.task === "hit-in" ? { shots: problem.shots } : {});

/** Each salvo with its answer. Single shots need no words, since the board shows them. */
export const salvoLines = ({ rules, turns }: Position): string[] =>
  rules.salvo === 1 ? [] : turns.map((turn, index) => `${index + 1}) ${turnText(rules, turn)}`);

/** A straight ship is its length. Another is drawn in squares, row by row. */
function shipText({ orientations: [shape] }: ShipKind): string {
  const spec = specOfShape(shape!);
  return typeof spec === "number" ? String(spec) : `[${spec.join(" / ").replaceAll("#", "■").replaceAll(".", "□")}]`;
}

export function givens(position: Position): string {
  const { rules, turns, grid } = position;
  const ships = kindsOf(rules).flatMap((kind) => new Array<string>(kind.count).fill(shipText(kind)));
  const facts = [
    t(words.fleet, { count: ships.length, ships: ships.join(", ") }),
    ships.length > 1 && t(rulesWords.sayTouching, { touching: rules.touching }),
    !tellsSunk(rules) && t(rulesWords.saySilent),
    (turns.length > 0 || grid) && t(words.legend),
  ];
  return [facts.filter(Boolean).join(" "), ...salvoLines(position)].join("\n");
}
