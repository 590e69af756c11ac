// A room's host and players, as clients of a real server.
import { accepted, openSocket, seatAt } from "./server-process.js";

export function memberOf(server, id, token, headers = {}) {
  const get = (route = "") => server.call("GET", `/api/rooms/${id}${route}`, { token, headers });
  return {
    id,
    token,
    get,
    view: () => accepted(get()),
    post: (route, body) => server.call("POST", `/api/rooms/${id}/${route}`, { token, body, headers }),
    connect: (hello) => openSocket(server, `rooms/${id}`, { token, ...hello }, headers),
    at: (game) => seatAt(server, game, token, headers),
  };
}

/** A room that `names` have joined. `players` holds them by name, and `enter` adds to it. */
export async function openRoom(server, setup, names = [], headers = {}) {
  const { id, code, token } = await accepted(server.call("POST", "/api/rooms", { body: setup, headers }));
  const join = (body) => server.call("POST", `/api/rooms/${id}/join`, { body: { code, ...body }, headers });
  const players = {};
  const enter = async (name, extra) => {
    players[name] = memberOf(server, id, (await accepted(join({ name, ...extra }))).token, headers);
    return players[name];
  };
  for (const name of names) await enter(name);
  return { id, code, host: memberOf(server, id, token, headers), players, join, enter };
}

/** Ends each unfinished game of the round by resignation. Unless told, the name that is later in the alphabet loses. */
export async function resignRound({ host, players }, loserOf = (names) => names.toSorted()[1]) {
  const unfinished = (await host.view()).games.filter(({ over }) => !over);
  await Promise.all(
    unfinished.map(({ id, players: names }) => accepted(players[loserOf(names)].at(id).post("resign"))),
  );
  return host.view();
}

/** Plays rounds until the room is over, and gives the last view of each. */
export async function playOut(room) {
  const rounds = [];
  do {
    await accepted(room.host.post("rounds"));
    rounds.push(await resignRound(room));
  } while (rounds.at(-1).phase !== "over");
  return rounds;
}
