import type { VNode } from "preact";
import { isRecent, roomSeats } from "../kit/network/room-seats.js";
import { ChatGameRow, chatEntries } from "./chat/list.js";
import { OnlineGameRow } from "./my-games.js";
import { RoomRow } from "./room-row.js";
import { useMyGames } from "./use-my-games.js";

/** Today's rooms, and the games with friends that are not done with, those that wait for me first. */
export default function WaitingList(): VNode | null {
  const rooms = roomSeats().filter(isRecent);
  const games = useMyGames().filter(({ view, waitsForMe }) => waitsForMe || (view && !view.result));
  const byChat = chatEntries().filter(({ isDone }) => !isDone);
  if (rooms.length + games.length + byChat.length === 0) return null;
  return (
    <ul class="game-list">
      {rooms.map((seat) => (
        <RoomRow key={seat.id} seat={seat} />
      ))}
      {games.map((game) => (
        <OnlineGameRow key={game.seat.id} {...game} />
      ))}
      {byChat.map((entry) => (
        <ChatGameRow key={entry.id} {...entry} />
      ))}
    </ul>
  );
}
