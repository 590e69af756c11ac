import type { VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import { homeWords } from "../../../i18n/web/home.js";
import { shell } from "../../../i18n/web/shell.js";
import { DAILY_PARTS, GAMES } from "../../games/index.js";
import { dailyResultOf, dailyStreak } from "../../kit/history/daily.js";
import { chatText, nextPart } from "../../kit/history/daily-onward.js";
import { dayName, partHref } from "../../kit/history/daily-parts.js";
import { type Day, daysAfter, earliestDayInTime } from "../../kit/history/days.js";
import { StreakBadge } from "../../kit/history/streak-badge.js";
import { useToday } from "../../kit/history/use-today.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { Icon } from "../../kit/ui/icon.js";
import { Page } from "../../kit/ui/page.js";
import { CopyButton } from "../../kit/ui/share.js";

interface DayProps {
  readonly day: Day;
  readonly now: Day;
}

const doneOn = (day: Day): number => DAILY_PARTS.filter(({ part }) => dailyResultOf(day, part)).length;

export function Overview({ day, now }: DayProps): VNode {
  const { current, longest } = dailyStreak(now);
  const earliest = useToday(earliestDayInTime);
  const text = chatText(day, DAILY_PARTS);
  const isAllDone = doneOn(day) === DAILY_PARTS.length;
  const step = (count: number): string => href(`daily/${daysAfter(day, count)}`);
  return (
    <div class="daily">
      <Page title={t(shell.daily)} actions={<StreakBadge days={current} />}>
        <div class="daily-date">
          <LinkButton kind="quiet" icon="back" label={t(dailyWords.dayBefore)} href={step(-1)} />
          <h2>
            {dayName(day, {
              weekday: "long",
              day: "numeric",
              month: "long",
              year: isThisYear(day, now) ? undefined : "numeric",
            })}
          </h2>
          {day < now && <LinkButton kind="quiet" icon="next" label={t(dailyWords.dayAfter)} href={step(1)} />}
        </div>
        {isAllDone && (
          <section class="card end-card won">
            <h2>{t(dailyWords.allDone)}</h2>
            <pre>{text}</pre>
            <CopyButton kind="primary" text={text} label={t(dailyWords.copy)} />
          </section>
        )}
        <Parts day={day} />
        {!isAllDone && doneOn(day) > 0 && <CopyButton text={text} label={t(dailyWords.copy)} />}
        <OtherTries day={day} />
        <LastDays day={day} now={now} />
        <p class="muted small">
          {day < now
            ? t(day < earliest ? dailyWords.past : dailyWords.stillCounts)
            : t(isAllDone && day === now ? dailyWords.tomorrow : dailyWords.about)}{" "}
          {longest > 1 && t(dailyWords.longest, { days: longest })}
        </p>
      </Page>
    </div>
  );
}

const isThisYear = (day: Day, now: Day): boolean => day.startsWith(now.slice(0, 4));

/** Each with its result or what it asks. The one to play next stands out. */
function Parts({ day }: { readonly day: Day }): VNode {
  const next = nextPart(day, DAILY_PARTS);
  return (
    <ol class="daily-parts">
      {GAMES.map(({ daily, Art }) => {
        const result = dailyResultOf(day, daily.part);
        return (
          <li key={daily.part}>
            <a href={partHref(day, daily)} class={result ? "done" : daily === next ? "next" : undefined}>
              <Art />
              <span>
                <b>{t(daily.name)}</b> <span class="small">{result ? daily.scoreText(result) : t(daily.task)}</span>
              </span>
              {daily === next && <span class="button primary">{t(homeWords.play)}</span>}
              {result && <Icon name="check" />}
            </a>
          </li>
        );
      })}
    </ol>
  );
}

/** The last week, from the first day of it that was played. A newcomer has none to see. */
function LastDays({ day, now }: DayProps): VNode | null {
  const week = Array.from({ length: 7 }, (_, index) => daysAfter(now, index - 6));
  const first = week.slice(0, -1).findIndex(doneOn);
  if (first < 0) return null;
  return (
    <ol class="daily-days" aria-label={t(dailyWords.earlier)}>
      {week.slice(first).map((listed) => (
        <li key={listed}>
          <a href={href(`daily/${listed}`)} aria-current={listed === day ? "date" : undefined}>
            <small>{dayName(listed, { weekday: "short" })}</small>
            <b>{dayName(listed, { day: "numeric" })}</b>
            <span aria-hidden="true">{"●".repeat(doneOn(listed)).padEnd(DAILY_PARTS.length, "○")}</span>
            <span class="sr-only">{t(dailyWords.partsDone, { done: doneOn(listed), count: DAILY_PARTS.length })}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}

/** Results of the same parts that a backup has brought. */
function OtherTries({ day }: { readonly day: Day }): VNode | null {
  const tries = DAILY_PARTS.flatMap(({ part, name, scoreText }) =>
    (dailyResultOf(day, part)?.others ?? []).map((other) => `${t(name)}: ${scoreText(other)}`),
  );
  return tries.length > 0 ? <p class="muted small">{t(dailyWords.otherTries, { tries: tries.join("; ") })}</p> : null;
}
