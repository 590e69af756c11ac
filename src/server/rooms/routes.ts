import { type Context, Hono } from "hono";
import { at, KletkaError } from "../../core/errors.js";
import type { RoomSetup } from "../../wire/rooms.js";
import { GAME_KINDS } from "../games/sitting.js";
import { type Env, hasFlag, jsonReply } from "../http/app.js";
import { readJson, readToken } from "../http/body.js";
import type { Gate } from "../http/gate.js";
import type { Follow } from "../http/sockets.js";
import { hashOf } from "../support/secrets.js";
import { reportProgress, setAssignment } from "./classwork.js";
import type { Club } from "./club.js";
import { chooseTournament, exportTournament, standingsCsv } from "./exports.js";
import type { Holder, LiveRoom } from "./live-room.js";
import {
  findRoom,
  type Guess,
  inviteOnlookers,
  joinRoom,
  playerNumbered,
  renamePlayer,
  setStatus,
} from "./membership.js";
import { judgeBoards, startRace, stopRace } from "./race.js";
import { ROOM_BODIES, type RoomBody } from "./requests.js";
import { type AdmitGames, endTournament, restartGame, settleGame, startRound, startTournament } from "./rounds.js";

type Request = Context<Env>;
type Role = "anyone" | "host" | "player";

function holderWith(room: LiveRoom, token: string, role: Role): Holder {
  const holder = room.holderOf(hashOf(token));
  if (holder === undefined) throw new KletkaError("not-your-room");
  if (role === "host" && holder !== "host") throw new KletkaError("host-only");
  if (role === "player" && typeof holder !== "number") throw new KletkaError("players-only");
  return holder;
}

/** Players see only their own games. */
const seesBoards = (holder: Holder): boolean => typeof holder !== "number";

export function followRoom(club: Club): Follow {
  return (id, { token, boards = false }, watcher) =>
    club.visit(id, (room) => {
      const who = holderWith(room, token, "anyone");
      const stop = room.watch({ who, tokenHash: hashOf(token), watcher, wantsBoards: boards && seesBoards(who) });
      club.showBoards(room);
      return stop;
    });
}

function setupOf({ game, rules, format = "round-robin", rounds, title = "", clock }: RoomBody<"create">): RoomSetup {
  return {
    title,
    game,
    rules: at({ field: "rules" }, () => GAME_KINDS[game].admitRules(rules)),
    format,
    rounds: rounds ?? null,
    clock: clock ? { seconds: clock.seconds, increment: clock.increment ?? 0 } : null,
  };
}

export function roomRoutes(club: Club, gate: Gate): Hono<Env> {
  const guessing =
    (request: Request): Guess =>
    (open) =>
      gate.guess(request.env.incoming, open);
  const admitting =
    (request: Request): AdmitGames =>
    (count) =>
      gate.admitRoomGames(request.env.incoming, count);
  const body = <Name extends keyof typeof ROOM_BODIES>(request: Request, name: Name): Promise<RoomBody<Name>> =>
    readJson<unknown>(request.env.incoming, ROOM_BODIES[name]) as Promise<RoomBody<Name>>;

  /** Runs `work` for the bearer of a token with this role. */
  const as = <T>(
    role: Role,
    request: Request,
    work: (room: LiveRoom, holder: Holder) => T | Promise<T>,
  ): Promise<T> => {
    const token = readToken(request.env.incoming);
    return club.visit(request.req.param("id")!, (room) => work(room, holderWith(room, token, role)));
  };

  /** The same, and replies with the bearer's view. */
  const act = (role: Role, request: Request, change: (room: LiveRoom, holder: Holder) => unknown): Promise<Response> =>
    as(role, request, async (room, holder) => {
      await change(room, holder);
      await club.catchUp(room);
      return jsonReply(request, room.viewJson(holder));
    });

  const playerOf = (request: Request, room: LiveRoom): number => playerNumbered(room, request.req.param("player")!);
  /** Those who are gone from the standings too. */
  const memberOf = (request: Request, room: LiveRoom): number =>
    playerNumbered(room, request.req.param("player")!, [...room.state.members.keys()]);

  const invite = (request: Request, type: "spectators" | "projector"): Promise<Response> =>
    as("host", request, async (room) =>
      request.json(await inviteOnlookers(club, room, readToken(request.env.incoming), type)),
    );

  const boardsJson = async ({ games }: LiveRoom): Promise<string> => {
    const boards = await Promise.all(games.map(({ id }) => club.boardJson(id)));
    return `{${games.flatMap(({ id }, index) => (boards[index] ? `"${id}":${boards[index]}` : []))}}`;
  };

  return new Hono<Env>()
    .post("/", async (request) => {
      const wanted = await body(request, "create");
      await gate.admitNewGame(request.env.incoming);
      return request.json(await club.open(setupOf(wanted)));
    })
    .post("/find", async (request) => {
      const { code } = await body(request, "find");
      return request.json(await findRoom(club, code, guessing(request)));
    })
    .post("/:id/join", async (request) => {
      const joining = await body(request, "join");
      const id = request.req.param("id");
      return request.json(await club.visit(id, (room) => joinRoom(club, room, joining, guessing(request))));
    })
    .get("/:id", (request) =>
      as("anyone", request, async (room, holder) => {
        if (hasFlag(request, "present")) room.notePoll(holder);
        const boards = hasFlag(request, "boards") && seesBoards(holder) ? await boardsJson(room) : undefined;
        return jsonReply(request, room.viewJson(holder, boards));
      }),
    )
    .get("/:id/standings.csv", async (request) => {
      const { standings } = await as("anyone", request, (room) =>
        chooseTournament(room, request.req.query("tournament")),
      );
      const csv = standingsCsv(standings, hasFlag(request, "semicolons") ? ";" : ",");
      return request.body(csv, 200, { "Content-Type": "text/csv; charset=utf-8" });
    })
    .get("/:id/games", async (request) => {
      const chosen = await as("host", request, (room) => chooseTournament(room, request.req.query("tournament")));
      await gate.admitNewGame(request.env.incoming);
      return request.json(await exportTournament(club.lobby, chosen));
    })

    .post("/:id/leave", (request) => act("player", request, (room, me) => setStatus(club, room, me as number, "left")))
    .post("/:id/return", (request) => act("player", request, (room, me) => setStatus(club, room, me as number, "in")))
    .post("/:id/progress", async (request) => {
      const report = await body(request, "progress");
      return act("player", request, (room, me) => reportProgress(room, me as number, report));
    })

    .post("/:id/rounds", (request) => act("host", request, (room) => startRound(club, room, admitting(request))))
    .post("/:id/finish", (request) => act("host", request, endTournament))
    .post("/:id/tournaments", async (request) => {
      const wanted = await body(request, "create");
      await gate.admitNewGame(request.env.incoming);
      return act("host", request, (room) =>
        startTournament(room, setupOf({ title: room.state.setup.title, ...wanted })),
      );
    })
    .post("/:id/door", async (request) => {
      const { open } = await body(request, "door");
      return act("host", request, (room) => room.state.doorOpen === open || room.record({ type: "door", open }));
    })
    .post("/:id/assignment", async (request) => {
      const assignment = await body(request, "assignment");
      return act("host", request, (room) => setAssignment(room, assignment));
    })
    .post("/:id/race", async (request) => {
      const race = await body(request, "race");
      return act("host", request, (room) => startRace(room, club.house.uptime.now(), race));
    })
    .post("/:id/race/stop", (request) => act("host", request, stopRace))
    .post("/:id/race/boards", async (request) => {
      const sent = await body(request, "raceBoards");
      return act("player", request, (room, me) => judgeBoards(room, me as number, club.house.uptime.now(), sent));
    })
    .post("/:id/spectators", (request) => invite(request, "spectators"))
    .post("/:id/projector", (request) => invite(request, "projector"))
    .post("/:id/pass", async (request) =>
      request.json({ pass: await as("host", request, (room) => club.passFor(room.state.head.id, "host")) }),
    )
    .post("/:id/players/:player/pass", async (request) =>
      request.json({
        pass: await as("host", request, (room) => club.passFor(room.state.head.id, playerOf(request, room))),
      }),
    )
    .post("/:id/players/:player/rename", async (request) => {
      const { name } = await body(request, "rename");
      return act("host", request, (room) => renamePlayer(club, room, memberOf(request, room), name));
    })
    .post("/:id/players/:player/remove", (request) =>
      act("host", request, (room) => setStatus(club, room, memberOf(request, room), "removed")),
    )
    .post("/:id/players/:player/restore", (request) =>
      act("host", request, (room) => setStatus(club, room, memberOf(request, room), "in")),
    )
    .post("/:id/games/:game/settle", async (request) => {
      const { winner } = await body(request, "settle");
      return act("host", request, (room) => settleGame(club, room, request.req.param("game"), winner));
    })
    .post("/:id/games/:game/restart", (request) =>
      act("host", request, (room) => restartGame(club, room, request.req.param("game"), admitting(request))),
    );
}
