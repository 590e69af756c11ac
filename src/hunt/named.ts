import { mirrorOf } from "./mirror.js";
import { formatPlacement, parsePosition } from "./notation/position.js";
import { checkPosition, type Position } from "./position.js";
import { perRules, type Rules, type Side } from "./rules.js";

export interface PositionName {
  /** A key of the rules' `named`. */
  readonly name: string;
  readonly mirrored: boolean;
}

const namesOf = perRules((rules) => {
  const names = new Map<string, PositionName>();
  const mirror = mirrorOf(rules);
  const named = namedPositions(rules, "white");
  for (const { name, position } of mirror ? named : []) {
    names.set(formatPlacement(mirror!.position(position)), { name, mirrored: true });
  }
  for (const { name, position } of named) names.set(formatPlacement(position), { name, mirrored: false });
  return names;
});

export function namedPositions(rules: Rules, toMove: Side): { name: string; position: Position }[] {
  return Object.entries(rules.named).map(([name, text]) => ({ name, position: parsePosition(rules, text, toMove) }));
}

/** The name of a position or of its mirror image, whoever is to move. */
export function nameOf(rules: Rules, position: Position): PositionName | null {
  checkPosition(rules, position);
  return namesOf(rules).get(formatPlacement(position)) ?? null;
}
