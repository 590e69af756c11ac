import type { VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import { shell } from "../../../i18n/web/shell.js";
import { DAILY_PARTS } from "../../games/index.js";
import { dailyResultOf, dailyStreak } from "../../kit/history/daily.js";
import { type Day, daysAfter, earliestDayInTime, isOpenDay } from "../../kit/history/days.js";
import { StreakBadge } from "../../kit/history/streak-badge.js";
import { useToday } from "../../kit/history/use-today.js";
import { href, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { lazyPage } from "../../kit/ui/lazy.js";
import { Page } from "../../kit/ui/page.js";
import { CopyButton } from "../../kit/ui/share.js";
import { useFreshStart } from "../../kit/ui/use-fresh-start.js";
import { DailyParts, dayName } from "./parts.js";
import { chatText } from "./share.js";
import "./daily.css";

const CHALLENGES = new Map(
  DAILY_PARTS.flatMap(({ part, name, play }) => {
    if (!("problem" in play)) return [];
    const Challenge = lazyPage(async () => {
      const [{ default: PartPage }, { default: daily }] = await Promise.all([import("./part-page.js"), play.problem()]);
      return {
        default: ({ day }: { readonly day: Day }) => <PartPage day={day} part={part} name={name} daily={daily} />,
      };
    });
    return [[part, Challenge] as const];
  }),
);

const DAYS_LISTED = 14;

export default function DailyScreen({ path: [asked, part = ""] }: ScreenProps): VNode {
  const now = useToday();
  const day = asked ?? now;
  useFreshStart([day, part]);
  if (!isOpenDay(day)) {
    return (
      <Page title={t(shell.daily)} narrow>
        <p class="note">{t(dailyWords.notOpen)}</p>
        <p>
          <LinkButton href={href("daily")}>{t(dailyWords.today)}</LinkButton>
        </p>
      </Page>
    );
  }
  const Challenge = CHALLENGES.get(part);
  if (!Challenge) return <Overview day={day} now={now} />;
  return <Challenge key={day} day={day} />;
}

function Overview({ day, now }: { readonly day: Day; readonly now: Day }): VNode {
  const { current, longest } = dailyStreak(now);
  const earliest = useToday(earliestDayInTime);
  const text = chatText(day);
  return (
    <Page title={t(shell.daily)} actions={<StreakBadge days={current} />} narrow>
      <section class="card stack">
        <h2>
          {dayName(day, { weekday: "long", day: "numeric", month: "long", year: day === now ? undefined : "numeric" })}
        </h2>
        <DailyParts day={day} />
        <OtherTries day={day} />
        {day < now && <p class="muted small">{t(day < earliest ? dailyWords.past : dailyWords.stillCounts)}</p>}
        {text && (
          <div class="daily-chat">
            <pre>{text}</pre>
            <CopyButton text={text} label={t(dailyWords.copy)} />
          </div>
        )}
      </section>
      <section class="stack">
        <h2>{t(dailyWords.earlier)}</h2>
        <ol class="daily-days">
          {Array.from({ length: DAYS_LISTED }, (_, index) => daysAfter(now, index + 1 - DAYS_LISTED)).map((listed) => {
            const done = DAILY_PARTS.filter(({ part }) => dailyResultOf(listed, part)).length;
            return (
              <li key={listed}>
                <a href={href(`daily/${listed}`)} aria-current={listed === day ? "date" : undefined}>
                  <small>{dayName(listed, { weekday: "short" })}</small>
                  <b>{dayName(listed, { day: "numeric" })}</b>
                  <span aria-hidden="true">{"●".repeat(done).padEnd(DAILY_PARTS.length, "○")}</span>
                  <span class="sr-only">{t(dailyWords.partsDone, { done, count: DAILY_PARTS.length })}</span>
                </a>
              </li>
            );
          })}
        </ol>
        <p class="muted small">
          {t(dailyWords.about)} {longest > 1 && t(dailyWords.longest, { days: longest })}
        </p>
      </section>
    </Page>
  );
}

/** Results of the same parts that a backup has brought. */
function OtherTries({ day }: { readonly day: Day }): VNode | null {
  const tries = DAILY_PARTS.flatMap(({ part, name, scoreText }) =>
    (dailyResultOf(day, part)?.others ?? []).map((other) => `${t(name)}: ${scoreText(other)}`),
  );
  return tries.length > 0 ? <p class="muted small">{t(dailyWords.otherTries, { tries: tries.join("; ") })}</p> : null;
}
