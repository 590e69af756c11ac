import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "../core/random.js";
import { huntScript, seaScript, sendStep } from "./server-games.js";
import { accepted, launchServer, seatBoth } from "./server-process.js";

const TABLES = 12;

/**
 * Plays games of both kinds flat out, and kills the server at random moments. After each restart every game must hold
 * all that was acknowledged, by reply or by socket, and exactly the moves of its script. Throws at the first breach.
 */
export async function playThroughKills(data, kills, seed) {
  const random = createRandom(seed);
  const scripts = [seaScript(random), huntScript(random, "bear"), seaScript(random, "salvo-3"), seaScript(random)];
  const server = await launchServer(data);
  const tally = { games: 0, acknowledged: 0, cutOff: 0, cutOffButStored: 0 };
  const games = [];

  const open = async () => {
    const script = scripts[tally.games++ % scripts.length];
    const game = { script, seats: await seatBoth(server, script.create), sent: 0, answered: 0, heard: 0 };
    games.push(game);
    return game;
  };

  const play = async (tables, table) => {
    for (;;) {
      tables[table] ??= await open();
      const game = tables[table];
      const socket = game.seats[1].connect().on("error", () => {});
      socket.on("message", (message) => {
        game.heard = Math.max(game.heard, JSON.parse(message).view.seq);
      });
      // The last answered move goes again too, as from a client that never saw the reply.
      for (let index = Math.max(game.answered - 1, 0); index < game.script.steps.length; index++) {
        game.sent = Math.max(game.sent, index + 1);
        const { seq } = await accepted(sendStep(game.seats, game.script, index));
        assert.ok(seq > index && seq <= game.sent, `step ${index} was answered with seq ${seq}`);
        if (index === game.answered) tally.acknowledged++;
        game.answered = index + 1;
      }
      socket.close();
      tables[table] = undefined;
    }
  };

  const verify = async ({ script, seats, sent, answered, heard }) => {
    const view = await seats[0].view();
    assert.ok(view.seq >= Math.max(answered, heard), "an acknowledged move was lost");
    assert.ok(view.seq <= sent, "a move was applied twice");
    const movesOf = (...sides) =>
      script.steps.slice(0, view.seq).flatMap(({ seat, body }) => (sides.includes(seat) && body.move) || []);
    const salvos = (turns) => turns.map(({ cells }) => cells.join(" "));
    if (view.game === "hunt") assert.deepEqual(view.moves, movesOf(0, 1));
    else assert.deepEqual([salvos(view.turns), salvos(view.incoming)], [movesOf(0), movesOf(1)]);
    if (sent > answered) tally.cutOff++;
    if (view.seq > answered) tally.cutOffButStored++;
  };

  const tables = new Array(TABLES).fill(undefined);
  for (let kill = 0; kill < kills; kill++) {
    const before = tally.acknowledged;
    const players = Promise.allSettled(tables.map((_, table) => play(tables, table)));
    const underWay = async () => {
      for (let waits = 0; waits < 2000 && tally.acknowledged === before; waits++) await sleep(5);
    };
    await underWay();
    await sleep(random.int(200));
    assert.equal(await server.stop("SIGKILL"), "SIGKILL");
    for (const { reason } of await players) if (!/^E[A-Z]+$/.test(reason.code)) throw reason;
    await server.restart();
    await Promise.all(tables.filter(Boolean).map(verify));
  }
  await Promise.all(games.filter((game) => !tables.includes(game)).map(verify));
  assert.equal(await server.stop(), 0);
  return tally;
}
