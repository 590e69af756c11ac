import type { Seat } from "../../../core/seat.js";
import { besideGame } from "../../kit/store/games.js";
import { readText, writeText } from "../../kit/store/storage.js";

/** Where a kept game was played, so that it is never taken for one between two people at this device. */
export interface PlayedOnline {
  readonly address: string;
  readonly seat: Seat;
}

export function notePlayedOnline(id: string, played: PlayedOnline): void {
  writeText(besideGame(id, "online"), `${played.seat} ${played.address}`);
}

export function playedOnline(id: string): PlayedOnline | undefined {
  const [, seat, address] = /^([01]) (#\/.*)/.exec(readText(besideGame(id, "online")) ?? "") ?? [];
  return address ? { address, seat: Number(seat) as Seat } : undefined;
}
