import { presetNames } from "../../../i18n/sea.js";
import { rulesWords } from "../../../i18n/web/rules.js";
import { presetOf } from "../../../sea/presets.js";
import type { Rules, ShipKind } from "../../../sea/rules.js";
import { specOfShape } from "../../../sea/shapes.js";
import { t } from "../../shell/settings.js";

export function rulesName(rules: Rules): string {
  return t(presetNames[presetOf(rules) ?? "custom"]);
}

export function kindName({ size, orientations }: ShipKind): string {
  const straight = typeof specOfShape(orientations[0]!) === "number";
  return t(straight ? rulesWords.straightShip : rulesWords.shapedShip, { size });
}

/** The rules in a few sentences, all but the fleet. */
export function rulesSummary({ width, height, blocked, touching, salvo, shootAgain, tellSunkSize }: Rules): string {
  return [
    t(rulesWords.sayBoard, { width, height, blocked: blocked.length }),
    t(rulesWords.sayTouching, { touching }),
    typeof salvo !== "number" ? t(rulesWords.saySalvoByShips) : salvo > 1 && t(rulesWords.saySalvo, { salvo }),
    t(shootAgain ? rulesWords.sayAgain : rulesWords.sayPasses),
    tellSunkSize && t(rulesWords.saySizes),
  ]
    .filter(Boolean)
    .join(" ");
}
