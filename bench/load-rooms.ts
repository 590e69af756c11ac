import { accepted } from "../src/testing/server-process.js";
import { openRoom } from "../src/testing/server-rooms.js";
import { leanSocket } from "./lean-client.js";
import {
  clientHeaders,
  HEAD_START,
  type LoadedGame,
  type LoadedServer,
  measure,
  playUntil,
  random,
  sitDown,
} from "./load.js";

const SETUP = { game: "sea", format: "swiss", rounds: 5, clock: { seconds: 3600, increment: 2 } };
/** A round's games end within this time of each other. */
const ENDING_MS = 5000;

/** Every pupil, the host and a projector follow each room. Each room ends one round and starts the next meanwhile. */
export async function loadRooms(server: LoadedServer, count: number, pupils: number, seconds: number): Promise<number> {
  let boards = 0;
  const open = async (index: number): Promise<(end: number, delays: number[]) => Promise<unknown>> => {
    const headers = clientHeaders(index);
    const names = Array.from({ length: pupils }, (_, number) => `Pupil ${number}`);
    const { id, host, players } = await openRoom(server, SETUP, names, headers);
    const { token } = await accepted(host.post("spectators"));
    const hellos = [
      ...names.map((name) => ({ token: players[name].token })),
      { token: host.token },
      { token, boards: true },
    ];
    for (const hello of hellos) {
      leanSocket(server.port, `rooms/${id}`, hello, headers, (start) => (boards += Number(start.includes('"board"'))));
    }
    const startRound = async (headStart: () => number): Promise<Promise<LoadedGame>[]> =>
      (await accepted(host.post("rounds"))).games.map((game) =>
        sitDown(
          server,
          game.id,
          game.players.map((name) => players[name].token),
          headers,
          headStart(),
        ),
      );
    const first = await Promise.all(await startRound(() => random.int(HEAD_START)));

    return async (end, delays) => {
      const roundEnds = performance.now() + ENDING_MS + (1000 * seconds - 2 * ENDING_MS) * (index / count);
      const finish = (game: LoadedGame): Promise<void> =>
        playUntil(game, roundEnds - ENDING_MS * random.float(), delays).then(game.resign);
      await Promise.all(first.map(finish));
      return Promise.all((await startRound(() => 0)).map(async (game) => playUntil(await game, end, delays)));
    };
  };
  const rooms = [];
  for (let index = 0; index < count; index++) rooms.push(await open(index));
  const result = await measure("rooms", server, (count * pupils) / 2, seconds, (end, delays) => {
    boards = 0;
    return Promise.all(rooms.map((play) => play(end, delays)));
  });
  if (boards === 0) throw new Error("The projectors were sent no board");
  return result;
}
