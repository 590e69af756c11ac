import type { VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import { shell } from "../../../i18n/web/shell.js";
import { shareable, sharedKind } from "../../kit/address.js";
import { DAILY_PARTS, type DailyResult, dailyResultOf, dailyStreak } from "../../kit/history/daily.js";
import { type Day, today } from "../../kit/history/days.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { CopyButton } from "../../kit/ui/share.js";
import { partHref, scoreText } from "../../problems/daily/parts.js";

const EMOJI = { fleet: "🚢", hunt: "🐺", puzzle: "🧩" };

function lineOf(result: DailyResult): string {
  const { part, score, admiral = 0, clean } = result;
  const squares = clean?.map((isClean) => (isClean ? "🟩" : "🟨")).join("");
  return [EMOJI[part], squares, scoreText(result), score < admiral && "🏆"].filter(Boolean).join(" ");
}

/** The date's results for a chat. It names no cell and no move. Null until a part is done. */
export function chatText(day: Day): string | null {
  const results = DAILY_PARTS.flatMap((part) => dailyResultOf(day, part) ?? []);
  if (results.length === 0) return null;
  const days = day === today() ? dailyStreak(day).current : 0;
  return [
    `${t(shell.name)} ${day}`,
    ...results.map(lineOf),
    days > 1 && `🔥 ${t(dailyWords.streak, { days })}`,
    // An address that means "this computer" is of no use to a friend.
    sharedKind() !== "local-link" && shareable(href(`daily/${day}`)),
  ]
    .filter(Boolean)
    .join("\n");
}

/** What follows a finished part: the next one, and the result to pass on. */
export function Onward({ day }: { readonly day: Day }): VNode {
  const next = DAILY_PARTS.find((part) => !dailyResultOf(day, part));
  return (
    <>
      <LinkButton kind="primary" icon="next" href={next ? partHref(day, next) : href(`daily/${day}`)}>
        {next ? t(dailyWords.part, { part: next }) : t(dailyWords.results)}
      </LinkButton>
      <CopyButton text={chatText(day) ?? ""} label={t(dailyWords.copy)} />
    </>
  );
}
