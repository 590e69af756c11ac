import type { VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import { homeWords } from "../../../i18n/web/home.js";
import { DAILY_DOOR, type Door, FRIEND_DOOR, OTHER_DOORS } from "../../games/doors.js";
import { DAILY_PARTS, GAMES } from "../../games/index.js";
import type { GameModule } from "../../games/module.js";
import { dailyResultOf, dailyStreak } from "../../kit/history/daily.js";
import { StreakBadge } from "../../kit/history/streak-badge.js";
import { useToday } from "../../kit/history/use-today.js";
import { roomSeats } from "../../kit/network/room-seats.js";
import { keptSeats } from "../../kit/network/seats.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { keysUnder } from "../../kit/store/storage.js";
import { Button, LinkButton } from "../../kit/ui/controls.js";
import { Icon } from "../../kit/ui/icon.js";
import { lazy } from "../../kit/ui/lazy.js";
import { Page } from "../../kit/ui/page.js";
import { CarryOn } from "./carry-on.js";
import { Elsewhere } from "./elsewhere.js";
import "./home.css";

/** It loads and asks nothing unless this browser has a seat or a game by chat. */
const WithFriends = lazy(
  () => import("./with-friends.js"),
  () => <CarryOn />,
);
const playsWithOthers = (): boolean => keptSeats().length + roomSeats().length + keysUnder("chat:").length > 0;

export default function Home(): VNode {
  return (
    <div class="home">
      <Page title={t(homeWords.title)}>
        {playsWithOthers() ? <WithFriends /> : <CarryOn />}
        <div class="home-play">
          <Today />
          {GAMES.map((game) => (
            <GameCard key={game.id} {...game} />
          ))}
          <DoorCard door={FRIEND_DOOR} />
        </div>
        <div class="home-doors">
          {OTHER_DOORS.map((door) => (
            <DoorCard key={door.screen} door={door} />
          ))}
        </div>
        <Elsewhere />
      </Page>
    </div>
  );
}

function DoorCard({ door }: { readonly door: Door }): VNode {
  return (
    <a class="card home-door" href={href(door.screen)}>
      <Icon name={door.icon} />
      <b>{t(door.name)}</b> <small>{t(door.about)}</small>
    </a>
  );
}

function Today(): VNode {
  const day = useToday();
  const done = DAILY_PARTS.filter(({ part }) => dailyResultOf(day, part)).length;
  return (
    <a class="card home-door home-today" href={href(DAILY_DOOR.screen)}>
      <Icon name={done === DAILY_PARTS.length ? "check" : DAILY_DOOR.icon} />
      <b>{t(dailyWords.today)}</b>{" "}
      <small>
        {done > 0 ? t(homeWords.dailyDone, { done, all: DAILY_PARTS.length }) : t(DAILY_DOOR.about)}{" "}
        <StreakBadge days={dailyStreak(day).current} />
      </small>
    </a>
  );
}

function GameCard({ id: screen, name, about, Art, quick }: GameModule): VNode {
  return (
    <section class="card home-game">
      <Art />
      <div>
        <h2>{t(name)}</h2>
        <p>{t(about)}</p>
      </div>
      <div class="home-start">
        <Button kind="primary" onClick={() => quick.start()}>
          {t(homeWords.play)} <small>{quick.describe().join(" · ")}</small>
        </Button>
        <LinkButton icon="settings" label={t(homeWords.setUp, { game: t(name) })} href={href(screen)} />
      </div>
    </section>
  );
}
