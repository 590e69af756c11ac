import type { VNode } from "preact";
import { shell } from "../../../i18n/web/shell.js";
import { href } from "../router.js";
import { t } from "../settings.js";
import type { OpenGame } from "../store/games.js";
import { Button, LinkButton } from "../ui/controls.js";
import { Progress } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { whyUnopened } from "./damage.js";
import { exportGame } from "./export.js";

/** The page for a game that `useGame` could not open. */
export function UnopenedGame({ id, game }: { readonly id: string; readonly game: OpenGame<unknown> }): VNode {
  if (game.status === "loading") return <Progress label={t(shell.loading)} />;
  const damaged = game.status === "damaged";
  return (
    <Page title={t(damaged ? shell.gameDamaged : shell.gameMissing)} narrow>
      <p role={damaged ? "alert" : undefined}>{damaged ? whyUnopened(game.error) : t(shell.gameMissingWhy)}</p>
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
