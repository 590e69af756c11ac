import type { VNode } from "preact";
import { homeWords } from "../../i18n/web/home.js";
import { shell } from "../../i18n/web/shell.js";
import { Unfinished } from "../games/list.js";
import { href } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { Icon } from "../ui/icon.js";
import { Page } from "../ui/page.js";
import { HuntArt, SeaArt } from "./art.js";
import "./home.css";

const GAMES = [
  { screen: "sea", Art: SeaArt },
  { screen: "hunt", Art: HuntArt },
] as const;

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
        {GAMES.map(({ screen, Art }) => (
          <li key={screen} class="card">
            <Art />
            <div>
              <h2>
                <a href={href(screen)}>{t(shell[screen])}</a>
              </h2>
              <p>{t(homeWords[screen])}</p>
              <span class="button primary" aria-hidden="true">
                {t(homeWords.play)}
              </span>
            </div>
          </li>
        ))}
      </ul>
      <Unfinished />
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
