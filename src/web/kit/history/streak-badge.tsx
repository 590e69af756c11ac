import type { VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import { t } from "../settings.js";
import { Icon } from "../ui/icon.js";
import "./streak-badge.css";

export function StreakBadge({ days }: { readonly days: number }): VNode | null {
  if (days === 0) return null;
  return (
    <span class="daily-streak">
      <Icon name="flame" />
      {t(dailyWords.streak, { days })}
    </span>
  );
}
