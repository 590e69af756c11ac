import type { ComponentChildren, VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import type { DailyPart } from "../../kit/history/daily.js";
import type { Day } from "../../kit/history/days.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import { dayName } from "../../problems/daily/parts.js";

interface PartPageProps {
  readonly day: Day;
  readonly part: DailyPart;
  readonly children?: ComponentChildren;
}

export function PartPage({ day, part, children }: PartPageProps): VNode {
  const back = (
    <LinkButton kind="quiet" icon="back" href={href(`daily/${day}`)}>
      {dayName(day, { day: "numeric", month: "short" })}
    </LinkButton>
  );
  return (
    <div class="daily-play">
      <Page title={t(dailyWords.part, { part })} actions={back}>
        {children}
      </Page>
    </div>
  );
}
