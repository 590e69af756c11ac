import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classworkWords } from "../../../i18n/web/classwork.js";
import { roomWords } from "../../../i18n/web/rooms.js";
import type { RoomView, StandingsRow } from "../../../wire/rooms.js";
import { attendRoom, currentRoomSeat } from "../../kit/network/room-seats.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import { isPlaying, type RoomScreenProps } from "../../online/rooms/room-props.js";
import { pairText, resultText, roomName, stageText, termsText } from "../../online/rooms/words.js";
import { Seated } from "../../online/seated.js";
import { SetupSummary } from "../../online/setup-fields.js";
import { AskFirst } from "./ask-first.js";
import { ForgetRoom } from "./forget.js";
import { Standings } from "./standings.js";

/** Long enough to see how a pair's first game ended, before the second takes its place. */
const LINGER_MS = 2000;

function myRow({ standings, you }: RoomView): StandingsRow {
  return standings.find(({ player }) => you.role === "player" && you.player === player)!;
}

/** The player's game, or the standings. `?after=GAME` puts a finished game aside, and the next one comes by itself. */
export function PlayerScreen(props: RoomScreenProps): VNode {
  const { seat, view, query } = props;
  const id = useShownGame(view);
  if (id === null || (id === query.get("after") && !isPlaying(view))) return <BetweenGames {...props} />;
  const exit = (
    <LinkButton href={href(`rooms/${seat.id}`, { after: view.yourGame ?? id })}>{t(roomWords.standings)}</LinkButton>
  );
  const note = isPlaying(view) ? id === view.yourGame && otherGameText(view) : statusText(view);
  const above = note && (
    <p class="note" role="status">
      {note}
    </p>
  );
  return <Seated key={id} id={id} token={seat.token} exit={exit} above={above} />;
}

function useShownGame({ yourGame, games }: RoomView): string | null {
  const [shown, setShown] = useState(yourGame);
  const lingers = shown !== yourGame && games.some(({ id, over }) => id === shown && over);
  useEffect(() => {
    const timer = setTimeout(() => setShown(yourGame), lingers ? LINGER_MS : 0);
    return () => clearTimeout(timer);
  }, [yourGame]);
  return lingers ? shown : yourGame;
}

/** How the pair's other game ended, if they have played one in this round. */
function otherGameText(view: RoomView): string | undefined {
  const { name } = myRow(view);
  const other = view.games.find(({ id, players, over }) => id !== view.yourGame && over && players.includes(name));
  return other && t(roomWords.secondGame, { first: other.winner === name ? "won" : other.winner ? "lost" : "nobody" });
}

/** The game's own screen shows how it was played, so a result that the host has changed must be told. */
function correctionText(view: RoomView): string | false {
  const { name } = myRow(view);
  const game = view.games.find(({ players, corrected }) => corrected && players.includes(name));
  return game !== undefined && `${pairText(game)}: ${resultText(game)}.`;
}

function statusText(view: RoomView): string {
  const { phase, ended, format, byes, round, lastRound } = view;
  const { name, place, status, played, points } = myRow(view);
  if (status !== "in" && !ended) return t(roomWords.youLeft);
  const hasPlace = played > 0 || points > 0;
  const ahead = round > 0 && round === lastRound ? roomWords.lastRound : roomWords.willOpen;
  const sentences =
    phase === "over"
      ? [`${stageText(view)}.`, hasPlace && t(roomWords.yourPlace, { place })]
      : [byes.includes(name) && t(roomWords.yourBye, { format }), t(ahead)];
  return [correctionText(view), ...sentences].filter(Boolean).join(" ");
}

function BetweenGames({ seat, view, act, presence }: RoomScreenProps): VNode {
  const { assignment } = view;
  const current = currentRoomSeat("player");
  const { name, status } = myRow(view);
  const open = (link: string): void => {
    attendRoom(seat);
    navigate(link);
  };
  return (
    <Page title={roomName(view)} narrow>
      {presence}
      {assignment && (
        <div class="note good row">
          <p class="grows">{t(classworkWords.yourWork, { title: assignment.title || t(classworkWords.untitled) })}</p>
          <Button onClick={() => open(assignment.link)}>{t(classworkWords.open)}</Button>
        </div>
      )}
      <section class="card stack">
        <h2>{stageText(view)}</h2>
        <p role="status">
          {t(roomWords.youAre, { name })} {statusText(view)}
        </p>
        <p class="muted small">{termsText(view)}</p>
      </section>
      <Standings view={view} />
      <SetupSummary setup={view} />
      {current?.id === seat.id ? (
        <p class="muted small">{t(classworkWords.hostSees)}</p>
      ) : (
        <div class="note row">
          <p class="grows">{t(roomWords.notCurrent)}</p>
          <Button onClick={() => attendRoom(seat)}>{t(roomWords.attend)}</Button>
        </div>
      )}
      <div class="row">
        {status !== "in" && (
          <Button kind="primary" onClick={() => act("return")}>
            {t(roomWords.comeBack)}
          </Button>
        )}
        {status === "in" && !view.ended ? (
          <AskFirst
            icon="leave"
            action={t(roomWords.leave)}
            question={t(roomWords.reallyLeave)}
            help={t(roomWords.leaveHelp)}
            onConfirm={() => act("leave")}
          />
        ) : (
          <ForgetRoom seat={seat} />
        )}
      </div>
    </Page>
  );
}
