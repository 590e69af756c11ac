import type { VNode } from "preact";
import { isRecent, roomSeats } from "../../kit/network/room-seats.js";
import { ChatGameRow, chatEntries } from "../../online/chat/list.js";
import { OnlineGameRow } from "../../online/my-games.js";
import { RoomRow } from "../../online/room-row.js";
import { useMyGames } from "../../online/use-my-games.js";
import { CarryOn } from "./carry-on.js";

/** Carry on, with today's rooms and the games with friends that are not done with. */
export default function WithFriends(): VNode | null {
  const games = [
    ...useMyGames()
      .filter(({ view, waitsForMe }) => waitsForMe || (view && !view.result))
      .map((game) => ({ ...game, row: <OnlineGameRow key={game.seat.id} {...game} /> })),
    ...chatEntries()
      .filter(({ isDone }) => !isDone)
      .map((entry) => ({ ...entry, row: <ChatGameRow key={entry.id} {...entry} /> })),
  ];
  const rowsOf = (isMyTurn: boolean): VNode[] =>
    games.filter(({ waitsForMe }) => waitsForMe === isMyTurn).map(({ row }) => row);
  const rooms = roomSeats()
    .filter(isRecent)
    .map((seat) => <RoomRow key={seat.id} seat={seat} />);
  // The latest room has a place among the first two, however many friends wait.
  return <CarryOn first={[...rooms.slice(0, 1), ...rowsOf(true), ...rooms.slice(1)]} last={rowsOf(false)} />;
}
