// What the first screen says only of some boards, so it is loaded only for them.
import type { VNode } from "preact";
import { presetNameOf } from "../../../../../hunt/presets.js";
import type { Rules } from "../../../../../hunt/rules.js";
import { refusalOf } from "../../../../../hunt/solver/size.js";
import { huntOrigins } from "../../../../../i18n/hunt-origins.js";
import { t } from "../../../../kit/settings.js";

export default {
  /** Why the board cannot be solved, if it cannot. */
  refusalOf: (rules: Rules) => refusalOf(rules, Number.POSITIVE_INFINITY),
  Origin({ rules }: { readonly rules: Rules }): VNode | null {
    const origin = huntOrigins[presetNameOf(rules) ?? ""];
    return origin ? <p class="muted small">{t(origin)}</p> : null;
  },
};
