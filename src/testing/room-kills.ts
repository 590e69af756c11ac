import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "../core/random.js";
import { accepted, launchServer } from "./server-process.js";
import { openRoom } from "./server-rooms.js";

const NAMES = Array.from({ length: 21 }, (_, number) => `Pupil ${number}`);
const SETUPS = ["sea", "hunt"].map((game) => ({ game, format: "swiss", rounds: 200 }));

/**
 * Starts rounds and ends their games flat out, and kills the server at random moments. After each restart a room must
 * hold every round and result that was acknowledged, and all the games of its latest round. Throws at the first breach.
 */
export async function runRoomsThroughKills(data, kills, seed) {
  const random = createRandom(seed);
  const server = await launchServer(data);
  const tally = { rounds: 0, results: 0 };
  const open = async (setup) => ({ ...(await openRoom(server, setup, NAMES)), setup, round: 0, winners: new Map() });
  const rooms = await Promise.all(SETUPS.map(open));

  const run = async (room) => {
    for (let view = await room.host.view(); view.round < view.lastRound; tally.rounds++) {
      for (const { id, players } of view.games.filter(({ over }) => !over)) {
        const loser = random.int(2);
        await accepted(room.players[players[loser]].at(id).post("resign"));
        room.winners.set(id, players[1 - loser]);
        tally.results++;
      }
      view = await accepted(room.host.post("rounds"));
      room.round = view.round;
    }
  };

  const verify = async ({ host, setup, round, winners }) => {
    const view = await host.view();
    assert.ok(view.round === round || view.round === round + 1, "an acknowledged round was lost");
    const { games } = await accepted(host.get("/games"));
    assert.equal(games.length, view.round * (setup.game === "hunt" ? 20 : 10), "a round is not whole");
    for (const { id } of view.games) await host.at(id).view();
    const stored = new Map(games.map(({ id, winner }) => [id, winner]));
    for (const [id, winner] of winners) assert.equal(stored.get(id), winner, "an acknowledged result was lost");
    const points = view.standings.reduce((sum, row) => sum + row.points, 0);
    const decided = games.filter(({ over }) => over);
    const byePoints = new Set(decided.map(({ round }) => round)).size * (setup.game === "hunt" ? 2 : 1);
    assert.equal(points, byePoints + decided.length, "the points do not add up");
    return view.round;
  };

  for (let kill = 0; kill < kills; kill++) {
    const before = tally.rounds;
    const running = Promise.allSettled(rooms.map(run));
    for (let waits = 0; waits < 2000 && tally.rounds === before; waits++) await sleep(5);
    await sleep(random.int(60));
    assert.equal(await server.stop("SIGKILL"), "SIGKILL");
    for (const { reason } of await running) if (reason && !/^E[A-Z]+$/.test(reason.code)) throw reason;
    await server.restart();
    for (const [index, room] of rooms.entries()) {
      room.round = await verify(room);
      if (room.round > 10) rooms[index] = await open(room.setup);
    }
  }
  assert.equal(await server.stop(), 0);
  return tally;
}
