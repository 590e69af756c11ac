import { rulesWords } from "../../../../i18n/web/rules.js";
import { type Rules, type ShipKind, tellsSunk, tellsSunkSize } from "../../../../sea/rules.js";
import { specOfShape } from "../../../../sea/shapes.js";
import { t } from "../../../kit/settings.js";

export function kindName({ size, orientations }: ShipKind): string {
  const straight = typeof specOfShape(orientations[0]!) === "number";
  return t(straight ? rulesWords.straightShip : rulesWords.shapedShip, { size });
}

/** The rules in a few sentences, all but the fleet. */
export function rulesSummary(rules: Rules): string {
  const { width, height, blocked, touching, salvo, shootAgain, tellHitSize, tellEachShot } = rules;
  return [
    t(rulesWords.sayBoard, { width, height, blocked: blocked.length }),
    t(rulesWords.sayTouching, { touching }),
    typeof salvo === "number"
      ? salvo > 1 && t(rulesWords.saySalvo, { salvo })
      : t(rulesWords.saySalvoByShips, { salvo }),
    salvo !== 1 && t(tellEachShot ? rulesWords.sayEachShot : rulesWords.sayTotals),
    t(shootAgain ? rulesWords.sayAgain : rulesWords.sayPasses),
    tellHitSize ? t(rulesWords.sayHitSizes) : tellsSunkSize(rules) && t(rulesWords.saySizes),
    !tellsSunk(rules) && t(rulesWords.saySilent),
  ]
    .filter(Boolean)
    .join(" ");
}
