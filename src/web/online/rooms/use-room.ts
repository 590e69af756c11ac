import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { roomPath } from "../../../client/remote-server.js";
import { hasCode } from "../../../core/errors.js";
import type { RoomView } from "../../../wire/rooms.js";
import { ask } from "../../kit/network/api.js";
import type { Connection } from "../../kit/network/connection.js";
import type { RoomSeat } from "../../kit/network/room-seats.js";
import { useConnection } from "../../kit/network/use-connection.js";

const KNOCK_EVERY_MS = 3000;

/** By token, how often a refused seat has been let back in. */
const comebacks = signal<Readonly<Record<string, number>>>({});

/** A line to a room. A removed player's opens again by itself when the host restores them. */
export function useRoom({ id, token, role }: RoomSeat): Connection<RoomView> {
  const comeback = comebacks.value[token] ?? 0;
  const connection = useConnection<RoomView>(roomPath(id), token, comeback);
  const isShutOut = role === "player" && hasCode(connection.refusal.value, "not-your-room");
  useEffect(() => {
    if (!isShutOut) return;
    const letIn = (): unknown => (comebacks.value = { ...comebacks.peek(), [token]: comeback + 1 });
    const timer = setInterval(() => document.hidden || ask(roomPath(id), token).then(letIn, () => {}), KNOCK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isShutOut, comeback]);
  return connection;
}
