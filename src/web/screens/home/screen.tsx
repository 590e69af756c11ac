import type { VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import { homeWords } from "../../../i18n/web/home.js";
import { GAMES, SAVED_KINDS } from "../../games/index.js";
import type { GameModule } from "../../games/module.js";
import { SECTIONS } from "../../games/sections.js";
import { dailyStreak } from "../../kit/history/daily.js";
import { useToday } from "../../kit/history/use-today.js";
import { href } from "../../kit/router.js";
import { Unfinished } from "../../kit/saved/unfinished.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton } from "../../kit/ui/controls.js";
import { Icon } from "../../kit/ui/icon.js";
import { Page } from "../../kit/ui/page.js";
import { WaitingForMe } from "../../online/waiting.js";
import { DailyParts, StreakBadge } from "../../problems/daily/parts.js";
import "./home.css";

export default function Home(): VNode {
  return (
    <div class="home">
      <Page title={t(homeWords.title)}>
        <Unfinished kinds={SAVED_KINDS}>
          <WaitingForMe />
        </Unfinished>
        <Today />
        <ul class="home-cards home-games">
          {GAMES.map((game) => (
            <GameCard key={game.id} {...game} />
          ))}
        </ul>
        <ul class="home-cards home-tools">
          {SECTIONS.filter(({ screen }) => screen !== "daily").map(({ screen, name, about, icon }) => (
            <li key={screen} class="card">
              <Icon name={icon} />
              <div>
                <h2>
                  <a href={href(screen)}>{t(name)}</a>
                </h2>
                <p class="muted small">{t(about)}</p>
              </div>
            </li>
          ))}
        </ul>
        <p class="muted small">{t(homeWords.credit)}</p>
      </Page>
    </div>
  );
}

function Today(): VNode {
  const day = useToday();
  return (
    <section class="card home-today">
      <div>
        <h2>
          <a href={href("daily")}>{t(dailyWords.today)}</a>
        </h2>
        <StreakBadge days={dailyStreak(day).current} />
      </div>
      <DailyParts day={day} />
    </section>
  );
}

function GameCard({ id: screen, name, about, Art, quick }: GameModule): VNode {
  return (
    <li class="card">
      <Art />
      <div>
        <h2>
          <a href={href(screen)}>{t(name)}</a>
        </h2>
        <p>{t(about)}</p>
      </div>
      <div class="home-start">
        <Button kind="primary" onClick={() => quick.start()}>
          {t(homeWords.play)} <small>{quick.describe().join(" · ")}</small>
        </Button>
        <LinkButton icon="settings" label={t(homeWords.setUp, { game: t(name) })} href={href(screen)} />
      </div>
    </li>
  );
}
