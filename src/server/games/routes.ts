import { type Context, Hono } from "hono";
import { hasCode, KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import { type Env, hasFlag, jsonReply } from "../http/app.js";
import { readToken } from "../http/body.js";
import type { Gate } from "../http/gate.js";
import type { TakeMove } from "../http/move-lane.js";
import type { Follow } from "../http/sockets.js";
import { hashOf } from "../support/secrets.js";
import type { LiveGame } from "./live-game.js";
import type { Lobby } from "./lobby.js";
import { cancelGame, claimGame, playMove, resignGame } from "./playing.js";
import type { Viewer } from "./referee.js";
import { readJoining, readMove, readNewGame } from "./requests.js";
import { askRematch, createGame, inviteSpectators, joinGame, readInvite, refuseRematch } from "./seating.js";

function viewerWith(live: LiveGame, token: string): Viewer {
  const viewer = live.viewerOf(hashOf(token));
  if (viewer === undefined) throw new KletkaError("not-your-game");
  return viewer;
}

function seatWith(live: LiveGame, token: string): Seat {
  const viewer = viewerWith(live, token);
  if (viewer === "spectator") throw new KletkaError("not-your-game");
  return viewer;
}

export function followGame(lobby: Lobby): Follow {
  return (id, { token }, watcher) =>
    lobby.visit(id, (live) => live.watch(viewerWith(live, token), hashOf(token), watcher));
}

/** `awaitRoom` resolves once a room has started the games that are due. */
export function moveRoute(lobby: Lobby, gate: Gate, awaitRoom: (id: string) => Promise<void>): TakeMove {
  return async (id, request) => {
    const move = await readMove(request);
    if ("grid" in move.attempt) await gate.admitFleet(request);
    const token = readToken(request);
    const play = async (live: LiveGame): Promise<string> => {
      const seat = seatWith(live, token);
      await playMove(live, seat, move);
      return live.viewJson(seat);
    };
    try {
      return await lobby.visit(id, play);
    } catch (error) {
      if (!hasCode(error, "game-held")) throw error;
      // A quick player can be here between the end of the pair's first game and the start of this one.
      await awaitRoom(error.params.room);
      return lobby.visit(id, play);
    }
  };
}

export function gameRoutes(lobby: Lobby, gate: Gate): Hono<Env> {
  const withToken = <T>(context: Context<Env>, work: (live: LiveGame, token: string) => T | Promise<T>): Promise<T> => {
    const token = readToken(context.env.incoming);
    return lobby.visit(context.req.param("id")!, (live) => work(live, token));
  };

  /** Acts for the seat whose token the request bears, and replies with that seat's view. */
  const asSeat = (context: Context<Env>, act: (live: LiveGame, seat: Seat) => Promise<void>): Promise<Response> =>
    withToken(context, async (live, token) => {
      const seat = seatWith(live, token);
      await act(live, seat);
      return jsonReply(context, live.viewJson(seat));
    });

  return new Hono<Env>()
    .post("/", async (context) => {
      const game = await readNewGame(context.env.incoming);
      await gate.admitNewGame(context.env.incoming);
      return context.json(await createGame(lobby, game));
    })
    .post("/:id/invite", async (context) => {
      const { invite } = await readJoining(context.env.incoming);
      return context.json(await lobby.visit(context.req.param("id"), (live) => readInvite(live, invite)));
    })
    .post("/:id/join", async (context) => {
      const joining = await readJoining(context.env.incoming);
      return context.json(await lobby.visit(context.req.param("id"), (live) => joinGame(live, joining)));
    })
    .get("/:id", (context) =>
      withToken(context, (live, token) => {
        const viewer = viewerWith(live, token);
        if (viewer !== "spectator" && hasFlag(context, "present")) live.notePoll(viewer);
        return jsonReply(context, live.viewJson(viewer));
      }),
    )
    .post("/:id/resign", (context) => asSeat(context, resignGame))
    .post("/:id/cancel", (context) => asSeat(context, cancelGame))
    .post("/:id/claim", (context) => asSeat(context, claimGame))
    .post("/:id/rematch", async (context) => {
      await gate.admitNewGame(context.env.incoming);
      return asSeat(context, (live, seat) => askRematch(lobby, live, seat));
    })
    .post("/:id/no-rematch", (context) => asSeat(context, refuseRematch))
    .post("/:id/spectators", async (context) =>
      context.json(await withToken(context, (live, token) => inviteSpectators(live, seatWith(live, token), token))),
    );
}
