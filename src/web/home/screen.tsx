import type { VNode } from "preact";
import { homeWords } from "../../i18n/web/home.js";
import { shell } from "../../i18n/web/shell.js";
import { GAMES, SAVED_KINDS } from "../games/games.js";
import { Unfinished } from "../saved/list.js";
import { href } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { Icon } from "../ui/icon.js";
import { Page } from "../ui/page.js";
import "./home.css";

const TOOLS = [
  { screen: "lessons", icon: "hint" },
  { screen: "online", icon: "link" },
  { screen: "adviser", icon: "odds" },
  { screen: "explorer", icon: "zoomIn" },
  { screen: "worksheet", icon: "print" },
  { screen: "games", icon: "chart" },
] as const;

export default function Home(): VNode {
  return (
    <Page title={t(homeWords.title)}>
      <ul class="home-cards home-games">
        {GAMES.map(({ screen, name, about, Art }) => (
          <li key={screen} class="card">
            <Art />
            <div>
              <h2>
                <a href={href(screen)}>{t(name)}</a>
              </h2>
              <p>{t(about)}</p>
              <span class="button primary" aria-hidden="true">
                {t(homeWords.play)}
              </span>
            </div>
          </li>
        ))}
      </ul>
      <Unfinished kinds={SAVED_KINDS} />
      <ul class="home-cards home-tools">
        {TOOLS.map(({ screen, icon }) => (
          <li key={screen} class="card">
            <Icon name={icon} />
            <div>
              <h2>
                <a href={href(screen)}>{t(shell[screen])}</a>
              </h2>
              <p class="muted small">{t(homeWords[screen])}</p>
            </div>
          </li>
        ))}
      </ul>
      <p class="muted small">{t(homeWords.credit)}</p>
    </Page>
  );
}
