import type { VNode } from "preact";
import { GAMES } from "../../games/index.js";
import type { DailyGame } from "../../games/module.js";
import { dailyResultOf } from "../../kit/history/daily.js";
import type { Day } from "../../kit/history/days.js";
import { href } from "../../kit/router.js";
import { language, t } from "../../kit/settings.js";
import { Icon } from "../../kit/ui/icon.js";

export const partHref = (day: Day, { part, play }: DailyGame): string =>
  "href" in play ? play.href(day) : href(`daily/${day}/${part}`);

export function dayName(day: Day, options: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" }): string {
  return new Date(day).toLocaleDateString(language.value, { ...options, timeZone: "UTC" });
}

/** A date's parts, each with its result or what it asks. */
export function DailyParts({ day }: { readonly day: Day }): VNode {
  return (
    <ul class="daily-parts">
      {GAMES.map(({ daily, icon }) => {
        const { part, name, task, scoreText } = daily;
        const result = dailyResultOf(day, part);
        return (
          <li key={part}>
            <a href={partHref(day, daily)} class={result && "done"}>
              <Icon name={result ? "check" : icon} />
              <b>{t(name)}</b>
              <span class="small">{result ? scoreText(result) : t(task)}</span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
