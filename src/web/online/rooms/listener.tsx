import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { roomWords } from "../../../i18n/web/rooms.js";
import type { RoomView } from "../../../wire/rooms.js";
import { roomPath } from "../../kit/network/api.js";
import { besideRoom, type RoomSeat } from "../../kit/network/room-seats.js";
import { useConnection } from "../../kit/network/use-connection.js";
import { href, navigate, route } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { readText, removeKey, writeText } from "../../kit/store/storage.js";
import { sendProgress } from "../../problems/classwork/report.js";
import { isPlaying } from "./room-props.js";

/** Keeps a player present in the room on any screen, and takes them to each new game and each new piece of work, once. */
export default function Listener({ seat }: { readonly seat: RoomSeat }): VNode | null {
  const connection = useConnection<RoomView>(roomPath(seat.id), seat.token);
  const view = connection.refusal.value ? null : connection.view.value;
  const address = href(`rooms/${seat.id}`);
  const isInRoom = route.value.screen === "rooms" && route.value.path[0] === seat.id;
  const game = view && isPlaying(view) ? view.yourGame : null;
  const work = view && !game ? view.assignment?.link : undefined;

  useEffect(() => void sendProgress(seat), []);
  useEffect(() => {
    if (game && isNews(seat, "game", game) && !isInRoom) navigate(address);
  }, [game]);
  useEffect(() => {
    if (work && isNews(seat, "work", work)) navigate(work);
  }, [work]);

  useEffect(() => {
    if (view?.assignment === null) removeKey(callKey(seat, "work"));
  }, [view?.assignment]);

  if (!game || isInRoom) return null;
  return (
    <p class="note warning no-print" role="status">
      {t(roomWords.gameWaits, { room: seat.title })} <a href={address}>{t(roomWords.toGame)}</a>
    </p>
  );
}

const callKey = ({ id }: RoomSeat, kind: string): string => besideRoom(id, `called-to-${kind}`);

/** A hidden tab follows the call too, but leaves it news for the tab that the player is looking at. */
function isNews(seat: RoomSeat, kind: string, call: string): boolean {
  const key = callKey(seat, kind);
  if (readText(key) === call) return false;
  if (!document.hidden) writeText(key, call);
  return true;
}
