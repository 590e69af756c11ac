import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { dailyWords } from "../../../i18n/web/daily.js";
import { progressWords } from "../../../i18n/web/progress.js";
import { shell } from "../../../i18n/web/shell.js";
import { MY_DOOR } from "../../games/doors.js";
import { GAMES } from "../../games/index.js";
import type { GameProgress } from "../../games/module.js";
import { Places } from "../../games/places.js";
import { dailyResults } from "../../kit/history/daily.js";
import { gameResults } from "../../kit/history/results.js";
import { href, navigate, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton, Segmented } from "../../kit/ui/controls.js";
import { loaded } from "../../kit/ui/lazy.js";
import { Progress } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { catchUp } from "./catch-up.js";
import { DailyProgress } from "./daily.js";
import "./progress.css";

export default function ProgressScreen({ query }: ScreenProps): VNode {
  const games = new Map<string, GameProgress>();
  for (const { id, progress } of GAMES) {
    const part = loaded(progress);
    if (part) games.set(id, part);
  }
  return games.size < GAMES.length ? <Progress label={t(shell.loading)} /> : <Results query={query} games={games} />;
}

interface ResultsProps {
  readonly query: URLSearchParams;
  readonly games: ReadonlyMap<string, GameProgress>;
}

function Results({ query, games }: ResultsProps): VNode {
  useLayoutEffect(() => void catchUp(games), []);
  const all = gameResults();
  const counted = (helped: boolean) => all.filter((result) => result.helped === helped);
  const hasHelped = counted(true).length > 0;
  const helped = hasHelped && (query.has("help") ? query.get("help") === "on" : all.at(-1)!.helped);
  const of = (game: string) => counted(helped).filter((result) => result.game === game);
  const cards = [...games].map(
    ([id, { matches }]) => matches && <matches.Card key={id} results={of(id)} helped={helped} />,
  );
  return (
    <Page title={t(MY_DOOR.name)} narrow>
      <Places door={MY_DOOR} />
      <DailyProgress parts={GAMES.map(({ id, daily: { part } }) => ({ part, ...games.get(id)!.daily }))} />
      {hasHelped && (
        <Segmented
          label={t(progressWords.which)}
          hideLabel
          value={helped}
          options={[false, true].map((value) => ({
            value,
            label: t(value ? progressWords.helped : progressWords.unaided, { count: counted(value).length }),
          }))}
          onChange={(value) => navigate(href("progress", { help: value ? "on" : "off" }), { replace: true })}
        />
      )}
      {cards}
      {hasHelped && <p class="muted small">{t(progressWords.about)}</p>}
      {all.length + dailyResults().length === 0 && <NothingYet />}
    </Page>
  );
}

function NothingYet(): VNode {
  return (
    <section class="card stack">
      <p>{t(progressWords.none)}</p>
      <LinkButton kind="primary" href={href("daily")}>
        {t(dailyWords.today)}
      </LinkButton>
    </section>
  );
}
