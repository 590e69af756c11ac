import type { VNode } from "preact";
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
  const [chosen, setChosen] = useState<string | null>(null);
  const deciding = view.games.find(({ id }) => id === chosen);
  const decide = (route: string, body?: object): void => {
    setChosen(null);
    void act(`games/${chosen}/${route}`, body);
  };
  return (
    <section class="card stack">
      <h2>{t(hostWords.games)}</h2>
      <ul class="room-games">
        {view.games.map((game) => (
          <GameLine key={game.id} game={game}>
            <LinkButton
              kind="quiet"
              icon="zoomIn"
              label={t(hostWords.watch, { game: pairText(game) })}
              href={href(`projector/${seat.id}`, { game: game.id })}
            />
            <Button
              kind="quiet"
              icon="flag"
              label={t(hostWords.decide, { game: pairText(game) })}
              onClick={() => setChosen(game.id)}
            />
          </GameLine>
        ))}
      </ul>
      {view.byes.length > 0 && <p class="muted">{t(roomWords.byes, { names: view.byes.join(", ") })}</p>}
      {deciding && (
        <Dialog title={pairText(deciding)} onClose={() => setChosen(null)}>
          <p class="muted">{resultText(deciding)}</p>
          {/* They stay when the game ends by itself, so that no other button moves under the finger. */}
          {[0, 1, null].map((winner) => (
            <Button key={winner} once disabled={deciding.over} onClick={() => decide("settle", { winner })}>
              {winner === null ? t(hostWords.annul) : t(hostWords.award, { name: deciding.players[winner]! })}
            </Button>
          ))}
          <p class="muted small">{t(hostWords.restartHelp)}</p>
          <Button kind="danger" icon="rotate" onClick={() => decide("restart")}>
            {t(hostWords.restart)}
          </Button>
        </Dialog>
      )}
    </section>
  );
}

interface GameLineProps {
  readonly game: RoomGameRow;
  readonly round?: number;
  readonly children: VNode | VNode[];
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
