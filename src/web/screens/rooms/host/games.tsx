import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { hostWords, roomWords } from "../../../../i18n/web/rooms.js";
import type { RoomGameRow } from "../../../../wire/rooms.js";
import { href } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import { Button, LinkButton } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import type { RoomProps } from "../../../online/rooms/room-props.js";
import { pairText, resultText } from "../../../online/rooms/words.js";

export function RoundGames({ seat, view, act }: RoomProps): VNode {
  return (
    <section class="card stack">
      <h2>{t(hostWords.games)}</h2>
      <ul class="room-games">
        {view.games.map((game) => (
          <GameLine key={game.id} game={game}>
            <LinkButton
              kind="quiet"
              icon="screen"
              label={t(hostWords.watch, { game: pairText(game) })}
              href={href(`projector/${seat.id}`, { game: game.id })}
            />
            <DecideGame view={view} act={act} game={game} />
          </GameLine>
        ))}
      </ul>
      {view.byes.length > 0 && <p class="muted">{t(roomWords.byes, { names: view.byes.join(", ") })}</p>}
    </section>
  );
}

/** Gives a game of any round a result, or corrects the one it has. One of this round can also be restarted. */
export function DecideGame({ view, act, game }: Omit<RoomProps, "seat"> & { readonly game: RoomGameRow }): VNode {
  /** Whether the game was over when the dialog opened, or null while it is closed. */
  const [wasOver, setWasOver] = useState<boolean | null>(null);
  const decide = (route: string, body?: object): void => {
    setWasOver(null);
    void act(`games/${game.id}/${route}`, body);
  };
  // A game that ends by itself just as the finger comes down must not have its result changed.
  const isShut = (winner: number | null): boolean => game.over && (!wasOver || game.winnerSeat === winner);
  return (
    <>
      <Button
        kind="quiet"
        icon="pencil"
        label={t(hostWords.decide, { game: pairText(game) })}
        onClick={() => setWasOver(game.over)}
      />
      {wasOver !== null && (
        <Dialog title={pairText(game)} onClose={() => setWasOver(null)}>
          <p class="muted">{resultText(game)}</p>
          {[0, 1, null].map((winner) => (
            <Button key={winner} once disabled={isShut(winner)} onClick={() => decide("settle", { winner })}>
              {winner === null ? t(hostWords.annul) : t(hostWords.award, { name: game.players[winner]! })}
            </Button>
          ))}
          {!view.ended && view.games.some(({ id }) => id === game.id) && (
            <>
              <p class="muted small">{t(hostWords.restartHelp)}</p>
              <Button kind="danger" icon="again" onClick={() => decide("restart")}>
                {t(hostWords.restart)}
              </Button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

interface GameLineProps {
  readonly game: RoomGameRow;
  readonly round?: number;
  readonly children: ComponentChildren;
}

export function GameLine({ game, round, children }: GameLineProps): VNode {
  return (
    <li class={game.over ? undefined : "unfinished-game"}>
      <p class="grows">
        <b>{pairText(game)}</b>{" "}
        <span class="muted small">
          {round !== undefined && `${t(hostWords.inRound, { round })} · `}
          {resultText(game)}
        </span>
      </p>
      {children}
    </li>
  );
}
