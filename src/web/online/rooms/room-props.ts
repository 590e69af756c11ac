import type { VNode } from "preact";
import { roomPath } from "../../../client/remote-server.js";
import type { RoomView } from "../../../wire/rooms.js";
import { ask } from "../../kit/network/api.js";
import type { Connection } from "../../kit/network/connection.js";
import { attendRoom, type RoomSeat, roomSeatIn } from "../../kit/network/room-seats.js";
import { describe } from "../../kit/settings.js";
import { toast } from "../../kit/ui/notices.js";

/** What each part of a room's screen is given. */
export interface RoomProps {
  readonly seat: RoomSeat;
  readonly view: RoomView;
  /** Posts to one of the room's routes. A refusal is shown to the user. Tells whether it was accepted. */
  act(route: string, body?: object): Promise<boolean>;
}

export interface RoomScreenProps extends RoomProps {
  readonly query: URLSearchParams;
  /** The line that tells of the connection. */
  readonly presence: VNode;
}

/** A host does these with the class at hand, and may do the rest in any earlier room. */
const WITH_THE_CLASS = ["rounds", "tournaments", "assignment", "race"];

export function actingOn(
  connection: Connection<RoomView>,
  { id, token }: Pick<RoomSeat, "id" | "token">,
): RoomProps["act"] {
  return async (route, body = {}) => {
    try {
      connection.show(await ask(`${roomPath(id)}/${route}`, token, body));
      const seat = roomSeatIn(id);
      if (seat?.role === "host" && WITH_THE_CLASS.includes(route)) attendRoom(seat);
      return true;
    } catch (error) {
      connection.check();
      toast(describe(error));
      return false;
    }
  };
}

/** How many would be paired now. */
export const fieldSize = ({ standings }: RoomView): number => standings.filter(({ status }) => status === "in").length;

export const canStartRound = (view: RoomView): boolean =>
  view.phase !== "over" && fieldSize(view) >= 2 && view.games.every(({ over }) => over);

/** Whether the player has a game to play now. */
export const isPlaying = ({ games, yourGame }: RoomView): boolean =>
  games.some(({ id, over }) => id === yourGame && !over);
