import type { VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import { DAILY_PARTS, type DailyPart, type DailyResult, dailyResultOf } from "../../kit/history/daily.js";
import type { Day } from "../../kit/history/days.js";
import { href } from "../../kit/router.js";
import { language, t } from "../../kit/settings.js";
import { Icon, type IconName } from "../../kit/ui/icon.js";
import "./parts.css";

const ICONS = { fleet: "target", hunt: "flag", puzzle: "grid" } as const satisfies Record<DailyPart, IconName>;

export const partHref = (day: Day, part: DailyPart): string =>
  href(part === "puzzle" ? `solitaire/daily/${day}` : `daily/${day}/${part}`);

export function dayName(day: Day, options: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" }): string {
  return new Date(day).toLocaleDateString(language.value, { ...options, timeZone: "UTC" });
}

/** A result in a few words, which tell nothing of the solution. */
export function scoreText({ part, score, admiral = 0, helped }: DailyResult): string {
  if (part === "fleet") return t(dailyWords.fleetScore, { shots: score, admiral });
  if (part === "hunt") return t(dailyWords.huntScore, { slips: score });
  const seconds = Math.round(score);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return t(helped ? dailyWords.puzzleScoreHelped : dailyWords.puzzleScore, { time });
}

/** A date's parts, each with its result or what it asks. */
export function DailyParts({ day }: { readonly day: Day }): VNode {
  return (
    <ul class="daily-parts">
      {DAILY_PARTS.map((part) => {
        const result = dailyResultOf(day, part);
        return (
          <li key={part}>
            <a href={partHref(day, part)} class={result && "done"}>
              <Icon name={result ? "check" : ICONS[part]} />
              <b>{t(dailyWords.part, { part })}</b>
              <span class="small">{result ? scoreText(result) : t(dailyWords.task, { part })}</span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}

export function StreakBadge({ days }: { readonly days: number }): VNode | null {
  if (days === 0) return null;
  return (
    <span class="daily-streak">
      <Icon name="flame" />
      {t(dailyWords.streak, { days })}
    </span>
  );
}
