import type { VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import { shell } from "../../../i18n/web/shell.js";
import { DAILY_PARTS } from "../../games/index.js";
import { type Day, isOpenDay } from "../../kit/history/days.js";
import { useToday } from "../../kit/history/use-today.js";
import { href, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { lazyPage } from "../../kit/ui/lazy.js";
import { Page } from "../../kit/ui/page.js";
import { useFreshStart } from "../../kit/ui/use-fresh-start.js";
import { Overview } from "./overview.js";
import "./daily.css";

const CHALLENGES = new Map(
  DAILY_PARTS.flatMap(({ part, name, problem }) => {
    if (!problem) return [];
    const Challenge = lazyPage(async () => {
      const [{ default: PartPage }, { default: daily }] = await Promise.all([import("./part-page.js"), problem()]);
      return {
        default: ({ day }: { readonly day: Day }) => <PartPage day={day} part={part} name={name} daily={daily} />,
      };
    });
    return [[part, Challenge] as const];
  }),
);

export default function DailyScreen({ path: [asked, part = ""] }: ScreenProps): VNode {
  const now = useToday();
  const day = asked ?? now;
  useFreshStart([day, part]);
  if (!isOpenDay(day)) {
    return (
      <Page title={t(shell.daily)} narrow>
        <p class="note">{t(dailyWords.notOpen)}</p>
        <p>
          <LinkButton kind="primary" href={href("daily")}>
            {t(dailyWords.today)}
          </LinkButton>
        </p>
      </Page>
    );
  }
  const Challenge = CHALLENGES.get(part);
  if (!Challenge) return <Overview day={day} now={now} />;
  return <Challenge key={day} day={day} />;
}
