import type { VNode } from "preact";
import { raceWords } from "../../../i18n/web/race.js";
import { hostWords, roomWords } from "../../../i18n/web/rooms.js";
import type { RoomView } from "../../../wire/rooms.js";
import { shareable, sharedKind } from "../../kit/address.js";
import { idIn, secretIn } from "../../kit/network/api.js";
import { roomSeatIn } from "../../kit/network/room-seats.js";
import { useServer } from "../../kit/network/server-info.js";
import { href, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton } from "../../kit/ui/controls.js";
import { DeadEnd } from "../../kit/ui/dead-end.js";
import { Page } from "../../kit/ui/page.js";
import { QrCode } from "../../kit/ui/share.js";
import { FittedName } from "../../online/fitted-name.js";
import { galleryStatus } from "../../online/gallery.js";
import { LocalOnly } from "../../online/hosting.js";
import { actingOn, canStartRound } from "../../online/rooms/room-props.js";
import { Runners } from "../../online/rooms/runners.js";
import { StartRound } from "../../online/rooms/start-round.js";
import { TypedCode } from "../../online/rooms/typed-code.js";
import { roomName, spacedCode, stageText } from "../../online/rooms/words.js";
import { Presence } from "../../online/status.js";
import { BoardWall, gamesOnShow } from "./boards.js";
import { useBoards } from "./use-boards.js";
import "./projector.css";

/** More players than this go into a second column. */
const ROWS_IN_COLUMN = 22;

/** `#/projector/ID` in the host's browser, or `#/projector/ID/TOKEN` in any. `?game=ID` enlarges a game. */
export default function Screen({ path: [given = "-", secret], query }: ScreenProps): VNode {
  const id = idIn(given);
  const seat = roomSeatIn(id);
  const token = secret ? secretIn(secret) : seat?.role === "host" ? seat.token : "-";
  const address = secret ? `projector/${id}/${token}` : `projector/${id}`;
  return <Projector key={id + token} id={id} token={token} address={address} enlarged={query.get("game")} />;
}

interface ProjectorProps {
  readonly id: string;
  readonly token: string;
  readonly address: string;
  readonly enlarged: string | null;
}

function Projector({ id, token, address, enlarged }: ProjectorProps): VNode {
  const { connection, boards } = useBoards(id, token);
  const [view, refusal] = [connection.view.value, connection.refusal.value];
  if (refusal) return <DeadEnd title={t(hostWords.projector)} error={refusal} />;
  if (!view) {
    return (
      <Page title={t(hostWords.projector)} narrow>
        <Presence state={connection.state.value} />
      </Page>
    );
  }
  const game = view.games.find((one) => one.id === enlarged);
  const race = view.race?.isSet && view.games.every(({ over }) => over) ? view.race : undefined;
  const board = game && boards[game.id];
  const actions = (
    <>
      <p class="projector-stage" role="status">
        {race ? t(race.running ? raceWords.title : raceWords.stopped) : board ? galleryStatus(board) : stageText(view)}
      </p>
      {(race || view.phase === "playing") && view.doorOpen && view.code && !game && (
        <p class="projector-code">{spacedCode(view.code)}</p>
      )}
      {connection.state.value === "lost" && <Presence state="lost" />}
      {view.you.role === "host" && canStartRound(view) && (
        <StartRound view={view} act={actingOn(connection, { id, token })} />
      )}
      {game && <LinkButton href={href(address)}>{t(hostWords.allBoards)}</LinkButton>}
      {document.fullscreenEnabled && (
        <Button kind="quiet" icon="screen" label={t(hostWords.fullScreen)} onClick={toggleFullScreen} />
      )}
      {view.you.role === "host" && (
        <LinkButton kind="quiet" icon="close" label={t(roomWords.toRoom)} href={href(`rooms/${id}`)} />
      )}
    </>
  );
  return (
    <div class="projector">
      <Page title={roomName(view)} actions={actions}>
        <div class="projector-body">
          {race ? (
            <Runners race={race} />
          ) : view.games.length === 0 ? (
            <Doorway view={view} />
          ) : (
            <BoardWall
              view={view}
              games={game ? [game] : gamesOnShow(view.games)}
              boards={boards}
              linkLabel={t(game ? hostWords.shrink : hostWords.enlarge)}
              linkTo={(one) => href(address, { game: game ? undefined : one.id })}
            />
          )}
          {!game && !race && <Scores view={view} />}
        </div>
      </Page>
    </div>
  );
}

function toggleFullScreen(): void {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

function Doorway({ view: { code, doorOpen } }: { readonly view: RoomView }): VNode {
  const server = useServer();
  const link = typeof server === "object" && shareable(href(`rooms/${code}`));
  if (code === null) return <p class="projector-door">{t(roomWords.notStarted)}</p>;
  if (!doorOpen) return <p class="projector-door">{t(hostWords.doorClosed)}</p>;
  return (
    <div class="projector-door">
      {link && (sharedKind() === "link" ? <QrCode text={link} /> : <LocalOnly />)}
      <TypedCode code={code} />
    </div>
  );
}

function Scores({ view: { standings, round, byes } }: { readonly view: RoomView }): VNode {
  const columns = Math.max(Math.ceil(standings.length / ROWS_IN_COLUMN), 1);
  const rows = Math.max(Math.ceil(standings.length / columns), 1);
  return (
    <section
      class="projector-scores"
      aria-label={t(roomWords.standings)}
      style={{ "--rows": rows, "--columns": columns }}
    >
      <ol>
        {standings.map(({ player, place, name, points, status }) => (
          <li key={player} class={status === "in" ? undefined : "muted"}>
            {round > 0 && <span class="place">{place}</span>}
            <FittedName name={name} />
            {round > 0 && <b>{points}</b>}
          </li>
        ))}
      </ol>
      {byes.length > 0 && <p class="muted">{t(roomWords.byes, { names: byes.join(", ") })}</p>}
    </section>
  );
}
