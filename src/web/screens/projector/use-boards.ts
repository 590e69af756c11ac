import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { roomPath } from "../../../client/remote-server.js";
import type { RoomView } from "../../../wire/rooms.js";
import { Connection } from "../../kit/network/connection.js";

export type Boards = NonNullable<RoomView["boards"]>;

/** A line to a room that brings its games' boards too: one by one by socket, or all at once when it polls. */
export function useBoards(id: string, token: string): { connection: Connection<RoomView>; boards: Boards } {
  const heard = useSignal<Boards>({});
  const connection = useMemo(
    () =>
      new Connection<RoomView>(roomPath(id), token, ({ id, view }) => (heard.value = { ...heard.peek(), [id]: view })),
    [],
  );
  useLayoutEffect(() => () => connection.close(), []);
  return { connection, boards: connection.view.value?.boards ?? heard.value };
}
