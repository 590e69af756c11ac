import { expect, test } from "vitest";
import { KletkaError } from "../../core/errors.js";
import { describeError } from "../../i18n/describe-error.js";
import { withoutFlags } from "./page-wording.js";

test.each([
  ["too-many-positions", { count: 9, limit: 8, advances: "true" }],
  ["json-as-position", {}],
  ["link-rules-differ", {}],
  ["needs-single-shots", {}],
  ["out-of-budget", { task: "list" }],
])("%s gives no advice that only a terminal can take", (code, params) => {
  for (const language of ["en", "ru"]) {
    const whole = describeError(new KletkaError(code, params), language);
    const shown = withoutFlags(whole);
    expect(shown).not.toMatch(/--|kletka|Raise|Увеличьте/);
    expect(whole.startsWith(shown) && shown.endsWith(".") && shown !== whole).toBe(true);
  }
});
