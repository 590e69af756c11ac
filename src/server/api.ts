import type { IncomingMessage } from "node:http";
import { Hono } from "hono";
import type { KletkaError } from "../core/errors.js";
import type { ServerInfo } from "../wire/games.js";
import { type ExpiryOptions, startExpiry } from "./expiry.js";
import { followGame, gameRoutes, moveRoute } from "./games/routes.js";
import type { Env } from "./http/app.js";
import type { Gate } from "./http/gate.js";
import type { MoveTaker } from "./http/move-lane.js";
import type { Follow } from "./http/sockets.js";
import { Club, type ClubServices } from "./rooms/club.js";
import { followRoom, roomRoutes } from "./rooms/routes.js";

const TICK_MS = 500;
const DISK_CHECK_MS = 2000;

/** All that the server does besides serving the page. */
export interface Api extends MoveTaker {
  readonly routes: Hono<Env>;
  readonly follow: Readonly<Record<"games" | "rooms", Follow>>;
  close(): Promise<void>;
}

interface ApiServices extends ClubServices, ExpiryOptions {
  readonly gate: Gate;
  info(request: IncomingMessage): ServerInfo;
}

export function onlineApi(services: ApiServices): Api {
  const { gate, clock, store, onTrouble, info } = services;
  const club = new Club(services);
  const { uptime } = club.house;
  const timers = [
    clock.every(TICK_MS, () => club.tick()),
    // Players whose moves were refused may have stopped trying, so someone has to find out that the disk is back.
    clock.every(DISK_CHECK_MS, () => uptime.isStalled && store.saveUptime(uptime.now()).catch(onTrouble)),
    startExpiry(club, services, onTrouble),
  ];
  return {
    routes: new Hono<Env>()
      .get("/server", (context) => context.json(info(context.env.incoming)))
      .route("/games", gameRoutes(club.lobby, gate))
      .route("/rooms", roomRoutes(club, gate)),
    takeMove: moveRoute(club.lobby, gate, (id) => club.visit(id, () => {})),
    commitDue: () => store.ready,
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
  return {
    routes: new Hono<Env>().all("*", refuse),
    takeMove: refuse,
    commitDue: async () => {},
    follow: { games: refuse, rooms: refuse },
    close: async () => {},
  };
}
