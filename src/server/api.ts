import { Hono } from "hono";
import type { KletkaError } from "../core/errors.js";
import type { ServerInfo } from "../wire/games.js";
import { followGame, gameRoutes } from "./games/routes.js";
import type { Env } from "./http/app.js";
import type { Gate } from "./http/gate.js";
import type { Follow } from "./http/sockets.js";
import { Club, type ClubServices } from "./rooms/club.js";
import { followRoom, roomRoutes } from "./rooms/routes.js";

const TICK_MS = 500;
const EXPIRY_CHECK_MS = 3_600_000;

/** All that the server does besides serving the page. */
export interface Api {
  readonly routes: Hono<Env>;
  readonly follow: Readonly<Record<"games" | "rooms", Follow>>;
  close(): Promise<void>;
}

interface ApiServices extends ClubServices {
  readonly gate: Gate;
  readonly expireAfterMs: number;
  info(): ServerInfo;
}

export function onlineApi(services: ApiServices): Api {
  const { gate, clock, expireAfterMs, onTrouble, info } = services;
  const club = new Club(services);
  const expire = (): Promise<void> => club.expire(Math.max(clock.now() - expireAfterMs, 0)).catch(onTrouble);
  const timers = [
    clock.every(TICK_MS, () => club.tick()),
    clock.every(Math.min(expireAfterMs, EXPIRY_CHECK_MS), expire),
  ];
  void expire();
  return {
    routes: new Hono<Env>()
      .get("/server", (context) => context.json(info()))
      .route("/games", gameRoutes(club.lobby, gate))
      .route("/rooms", roomRoutes(club, gate)),
    follow: { games: followGame(club.lobby), rooms: followRoom(club) },
    close(): Promise<void> {
      for (const stop of timers) stop();
      return club.close();
    },
  };
}

/** Answers everything with the reason why there is no online play. */
export function refusingApi(reason: KletkaError): Api {
  const refuse = (): Promise<never> => Promise.reject(reason);
  return { routes: new Hono<Env>().all("*", refuse), follow: { games: refuse, rooms: refuse }, close: async () => {} };
}
