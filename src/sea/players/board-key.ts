import { blockedCells, kindsOf, perRules, type Rules } from "../rules.js";
import { specOfShape } from "../shapes.js";

/** Equal for rules that allow the same fleets, whatever their answers tell. */
export const boardKeyOf: (rules: Rules) => string = perRules((rules) => {
  const ships = kindsOf(rules).flatMap(({ orientations, count }) => {
    const pictures = orientations.map((shape) => [specOfShape(shape)].flat().join("/"));
    return new Array<string>(count).fill(pictures.sort()[0]!);
  });
  const blocked = [...blockedCells(rules)].sort((a, b) => a - b);
  return [`${rules.width}x${rules.height}`, ships.sort().reverse(), rules.touching, ...blocked].join(" ");
});
