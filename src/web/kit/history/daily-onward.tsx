import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { dailyWords } from "../../../i18n/web/daily.js";
import { shell } from "../../../i18n/web/shell.js";
import { shareable, sharedKind } from "../address.js";
import { href } from "../router.js";
import { t } from "../settings.js";
import { LinkButton } from "../ui/controls.js";
import { dailyResultOf, dailyStreak } from "./daily.js";
import { type DailyPart, DailyParts, partHref } from "./daily-parts.js";
import { type Day, today } from "./days.js";
import { ShareResult } from "./end-card.js";

/** The date's results for a chat. It names no cell and no move. */
export function chatText(day: Day, parts: readonly DailyPart[]): string {
  const lines = parts.flatMap(({ part, chatLine }) => {
    const result = dailyResultOf(day, part);
    return result ? [chatLine(result)] : [];
  });
  const days = day === today() ? dailyStreak(day).current : 0;
  return [
    `${t(shell.name)} ${day}`,
    ...lines,
    days > 1 && `🔥 ${t(dailyWords.streak, { days })}`,
    // An address that means "this computer" is of no use to a friend.
    sharedKind() !== "local-link" && shareable(href(`daily/${day}`)),
  ]
    .filter(Boolean)
    .join("\n");
}

export const nextPart = <Part extends DailyPart>(day: Day, parts: readonly Part[]): Part | undefined =>
  parts.find(({ part }) => !dailyResultOf(day, part));

/** What follows a finished part: the next one, or after the last the whole day's result. */
export function DailyOnward({ day }: { readonly day: Day }): VNode {
  const parts = useContext(DailyParts);
  const next = nextPart(day, parts);
  return (
    <>
      <LinkButton kind="primary" icon="next" href={next ? partHref(day, next) : href(`daily/${day}`)}>
        {t(next ? next.name : dailyWords.results)}
      </LinkButton>
      <ShareResult text={chatText(day, parts)} />
    </>
  );
}
