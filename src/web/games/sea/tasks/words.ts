import { seaTaskWords as words } from "../../../../i18n/web/problems.js";
import { rulesWords } from "../../../../i18n/web/rules.js";
import type { Fleet } from "../../../../sea/fleet.js";
import type { Position } from "../../../../sea/position.js";
import { kindsOf, type Rules, tellsSunk } from "../../../../sea/rules.js";
import { specOfShape } from "../../../../sea/shapes.js";
import { t } from "../../../kit/settings.js";
import { turnText } from "../battle/words.js";
import { named } from "../named.js";

export const fleetText = (rules: Rules, fleet: Fleet): string => fleet.map((ship) => named(rules, ship)).join("; ");

/** Each salvo with its answer. Single shots need no words, since the board shows them. */
export const salvoLines = ({ rules, turns }: Position): string[] =>
  rules.salvo === 1 ? [] : turns.map((turn, index) => `${index + 1}) ${turnText(rules, turn)}`);

/** How the ships may lie, and what the answers keep back. */
export function lieText({ rules }: Position): string {
  const touching = rules.fleet.length > 1 && t(rulesWords.sayTouching, { touching: rules.touching });
  return [touching, !tellsSunk(rules) && t(rulesWords.saySilent)].filter(Boolean).join(" ");
}

/** A ship that is not straight is drawn in squares, a line for each row. */
export function givens(position: Position): string {
  const { rules, turns, grid } = position;
  const kinds = kindsOf(rules).map(({ count, orientations }) => ({ count, spec: specOfShape(orientations[0]!) }));
  const lengths = kinds.flatMap(({ count, spec }) => (typeof spec === "number" ? new Array(count).fill(spec) : []));
  const facts = [
    lengths.length > 0 && t(words.straight, { count: lengths.length, lengths: lengths.join(", ") }),
    lieText(position),
    (turns.length > 0 || grid) && t(words.legend),
  ];
  const shapes = kinds.flatMap(({ count, spec }) =>
    typeof spec === "number"
      ? []
      : [t(words.shaped, { count }), ...spec.map((row) => row.replaceAll("#", "■").replaceAll(".", "□"))],
  );
  return [facts.filter(Boolean).join(" "), ...shapes, ...salvoLines(position)].filter(Boolean).join("\n");
}
