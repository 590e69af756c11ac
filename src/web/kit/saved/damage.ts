import { hasCode } from "../../../core/errors.js";
import { shell } from "../../../i18n/web/shell.js";
import { describe, t } from "../settings.js";

/** A player cannot mend a stored game, so the place of its damage is left to whoever imports its file. */
export function whyUnopened(error: unknown): string {
  return `${hasCode(error, "newer-record") ? describe(error) : t(shell.damaged)} ${t(shell.leftUntouched)}`;
}
