import type { VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import { shell } from "../../../i18n/web/shell.js";
import { DAILY_PARTS } from "../../games/index.js";
import { shareable, sharedKind } from "../../kit/address.js";
import { dailyResultOf, dailyStreak } from "../../kit/history/daily.js";
import { type Day, today } from "../../kit/history/days.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { CopyButton } from "../../kit/ui/share.js";
import { partHref } from "./parts.js";

/** The date's results for a chat. It names no cell and no move. Null until a part is done. */
export function chatText(day: Day): string | null {
  const lines = DAILY_PARTS.flatMap(({ part, chatLine }) => {
    const result = dailyResultOf(day, part);
    return result ? [chatLine(result)] : [];
  });
  if (lines.length === 0) return null;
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

/** What follows a finished part: the next one, and the result to pass on. */
export function Onward({ day }: { readonly day: Day }): VNode {
  const next = DAILY_PARTS.find(({ part }) => !dailyResultOf(day, part));
  return (
    <>
      <LinkButton kind="primary" icon="next" href={next ? partHref(day, next) : href(`daily/${day}`)}>
        {next ? t(next.name) : t(dailyWords.results)}
      </LinkButton>
      <CopyButton text={chatText(day) ?? ""} label={t(dailyWords.copy)} />
    </>
  );
}
