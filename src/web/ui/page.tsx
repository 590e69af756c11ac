import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { shell } from "../../i18n/web/shell.js";
import { href } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { exportGame, type OpenGame } from "../store/games.js";
import { Button, LinkButton } from "./controls.js";
import { ErrorText } from "./notices.js";

interface PageProps {
  readonly title: string;
  /** Buttons beside the heading. */
  readonly actions?: ComponentChildren;
  /** A column fit for reading or for a form. */
  readonly narrow?: boolean;
  readonly children?: ComponentChildren;
}

/** A screen's frame: its one `h1`, and the tab's title. */
export function Page({ title, actions, narrow, children }: PageProps): VNode {
  const name = t(shell.name);
  useEffect(() => {
    document.title = title === name ? name : `${title} · ${name}`;
  }, [title, name]);
  return (
    <div class={narrow ? "page narrow" : "page"}>
      <div class="page-head">
        <h1>{title}</h1>
        {actions && <div class="row no-print">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** The page for a game that `useGame` could not open. */
export function UnopenedGame({ id, game }: { readonly id: string; readonly game: OpenGame<unknown> }): VNode {
  const damaged = game.status === "damaged";
  return (
    <Page title={t(damaged ? shell.gameDamaged : shell.gameMissing)} narrow>
      {damaged && <ErrorText error={game.error} />}
      <p>{t(damaged ? shell.leftUntouched : shell.gameMissingWhy)}</p>
      <div class="row">
        <LinkButton href={href("games")}>{t(shell.games)}</LinkButton>
        {damaged && (
          <Button icon="download" onClick={() => exportGame(id)}>
            {t(shell.export)}
          </Button>
        )}
      </div>
    </Page>
  );
}
