import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import type { ServerInfo } from "../../wire/games.js";
import type { Gate } from "../http/gate.js";
import { securityHeaders } from "../http/headers.js";
import { servePage } from "../http/page.js";
import { type OnTrouble, refusalOf } from "../http/refusals.js";
import type { LiveGame } from "./live-game.js";
import type { Lobby } from "./lobby.js";
import { claimGame, playMove, resignGame } from "./playing.js";
import { readJoining, readMove, readNewGame, readToken } from "./requests.js";
import { askRematch, createGame, joinGame, readInvite } from "./seating.js";

type Env = { Bindings: HttpBindings };

export interface Services {
  readonly lobby: Lobby;
  readonly gate: Gate;
  readonly onTrouble: OnTrouble;
}

export function createApp(services: Services, pageFolder: string, info: () => ServerInfo): Hono<Env> {
  const refuse = (thrown: unknown, context: Context<Env>): Response => {
    const { status, error } = refusalOf(thrown, context.env.incoming, services.onTrouble);
    if (status === 401) context.header("WWW-Authenticate", "Bearer");
    if (status === 429 && error.params.seconds) context.header("Retry-After", String(error.params.seconds));
    return context.json({ error }, status as ContentfulStatusCode);
  };
  return new Hono<Env>()
    .use(securityHeaders)
    .use("/api/*", (context, next) => {
      context.env.outgoing.setHeader("Cache-Control", "no-store");
      services.gate.admitRequest(context.env.incoming);
      return next();
    })
    .get("/api/server", (context) => context.json(info()))
    .route("/api/games", gameRoutes(services))
    .get("*", servePage(pageFolder))
    .notFound((context) => refuse(new KletkaError("no-such-route"), context))
    .onError(refuse);
}

function gameRoutes({ lobby, gate }: Services): Hono<Env> {
  /** Acts for the seat whose token the request bears, and replies with that seat's view. */
  const asSeat = async (
    context: Context<Env>,
    act?: (live: LiveGame, seat: Seat) => Promise<void>,
  ): Promise<Response> => {
    const view = await lobby.visitSeat(
      context.req.param("id")!,
      readToken(context.env.incoming),
      async (live, seat) => {
        await act?.(live, seat);
        return live.viewJson(seat);
      },
    );
    return context.body(view, 200, { "Content-Type": "application/json" });
  };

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
    .get("/:id", (context) => asSeat(context))
    .post("/:id/moves", async (context) => {
      const move = await readMove(context.env.incoming);
      if ("grid" in move.attempt) await gate.admitFleet(context.env.incoming);
      return asSeat(context, (live, seat) => playMove(live, seat, move));
    })
    .post("/:id/resign", (context) => asSeat(context, resignGame))
    .post("/:id/claim", (context) => asSeat(context, claimGame))
    .post("/:id/rematch", async (context) => {
      await gate.admitNewGame(context.env.incoming);
      return asSeat(context, (live, seat) => askRematch(lobby, live, seat));
    });
}
