import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { classworkWords } from "../../../i18n/web/classwork.js";
import { roomWords } from "../../../i18n/web/rooms.js";
import type { RoomView } from "../../../wire/rooms.js";
import { attendRoom, besideRoom, currentRoomSeat, type RoomSeat } from "../../kit/network/room-seats.js";
import { href, navigate, route } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { readText, removeKey, writeText } from "../../kit/store/storage.js";
import { sendProgress } from "../../problems/classwork/report.js";
import { isPlaying } from "./room-props.js";
import { useRoom } from "./use-room.js";

/** A result that has been on the screen this long has been read, so new work may take its place. */
const READING_MS = 10_000;

interface Heard {
  readonly seat: RoomSeat;
  readonly view: RoomView;
  readonly isInRoom: boolean;
}

/** Keeps a player present in the room on any screen, and takes them to each new game and each new piece of work, once. */
export default function Listener({ seat }: { readonly seat: RoomSeat }): VNode | null {
  const connection = useRoom(seat);
  const view = connection.refusal.value ? null : connection.view.value;
  // A pupil who has been removed and restored may have worked on meanwhile.
  useEffect(() => void (view && sendProgress(seat)), [!view]);
  if (!view) return null;
  const heard = { seat, view, isInRoom: route.value.screen === "rooms" && route.value.path[0] === seat.id };
  return (
    <>
      <GameCall {...heard} />
      <WorkCall {...heard} />
    </>
  );
}

/** A call that comes while we listen shows where the class is today. One that was there already may be weeks old. */
function useAttendOn(seat: RoomSeat, call: string | null | undefined): void {
  const last = useRef(call);
  useEffect(() => {
    if (call && call !== last.current) attendRoom(seat);
    last.current = call;
  }, [call]);
}

function GameCall({ seat, view, isInRoom }: Heard): VNode | null {
  const address = href(`rooms/${seat.id}`);
  const game = isPlaying(view) ? view.yourGame : null;
  useAttendOn(seat, game);
  useEffect(() => {
    if (game && takeCall(seat, "game", game) && !isInRoom) navigate(address);
  }, [game]);
  if (!game || isInRoom) return null;
  return (
    <p class="note warning no-print" role="status">
      {t(roomWords.gameWaits, { room: seat.title })} <a href={address}>{t(roomWords.toGame)}</a>
    </p>
  );
}

/** Work that is set during a game waits, as a link above the result, until the player goes on to the standings. */
function WorkCall({ seat, view, isInRoom }: Heard): VNode | null {
  const { assignment, yourGame } = view;
  const isBusy = isPlaying(view);
  const isCurrent = currentRoomSeat("player")?.id === seat.id;
  const work = isCurrent && assignment && readText(callKey(seat, "work")) !== assignment.link ? assignment : null;
  const isAtStandings = isInRoom && (yourGame === null || route.value.query.get("after") === yourGame);

  const [readGame, setReadGame] = useState<string | null>(null);
  useEffect(() => {
    if (isBusy || work) return;
    const timer = setTimeout(() => setReadGame(yourGame), READING_MS);
    return () => clearTimeout(timer);
  }, [isBusy, yourGame, work === null]);
  const isDue = !isBusy && (isAtStandings || yourGame === null || readGame === yourGame);

  useAttendOn(seat, assignment?.link);
  useEffect(() => {
    if (work && isDue && takeCall(seat, "work", work.link)) navigate(work.link);
  }, [work?.link, isDue]);
  useEffect(() => {
    if (assignment === null) removeKey(callKey(seat, "work"));
  }, [assignment]);

  if (!work || isBusy || isDue) return null;
  return (
    <p class="note good no-print" role="status">
      {t(classworkWords.yourWork, { title: work.title || t(classworkWords.untitled) })}{" "}
      <a href={work.link} onClick={() => takeCall(seat, "work", work.link)}>
        {t(classworkWords.open)}
      </a>
    </p>
  );
}

const callKey = ({ id }: RoomSeat, kind: string): string => besideRoom(id, `called-to-${kind}`);

/** Tells whether the call is news. A hidden tab follows it too, but leaves it news for the tab that the player is looking at. */
function takeCall(seat: RoomSeat, kind: string, call: string): boolean {
  const key = callKey(seat, kind);
  if (readText(key) === call) return false;
  if (!document.hidden) writeText(key, call);
  return true;
}
