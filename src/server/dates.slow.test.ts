import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/cli.js";
import { fixture, fixtureUrl } from "../testing/fixtures.js";
import { serverOnHandClock } from "../testing/server.js";
import { accepted, launchServer, listen, refusal, seatAt, seatBoth } from "../testing/server-process.js";
import { memberOf, openRoom } from "../testing/server-rooms.js";

const [HUNT, DAY] = [{ game: "hunt" }, 86_400_000];

/** Moves the date in the server's own process by each of `jumps`: the first at once, and the next at each SIGUSR2. */
function withDate(...jumps) {
  const script = `const jumps = ${JSON.stringify(jumps)}, now = Date.now; let off = jumps.shift();
    Date.now = () => now() + off; process.on("SIGUSR2", () => { off += jumps.shift(); });`;
  return { nodeArgs: ["--import", `data:text/javascript,${encodeURIComponent(script)}`] };
}

test.skipIf(process.platform === "win32")(
  "a wrong or jumping date deletes nothing, and stops no request or clock",
  async () => {
    const first = await launchServer(scratchFolder(), withDate(0));
    const { id, host } = await openRoom(first, { ...HUNT, clock: { seconds: 600 } }, ["Ann", "Ben"]);
    const [{ id: game }] = (await accepted(host.post("rounds"))).games;
    await first.stop();
    for (const jumps of [
      [365 * DAY, -DAY / 24],
      [-DAY / 24, 365 * DAY],
    ]) {
      const server = await launchServer(first.data, withDate(...jumps));
      const timeLeft = async () => (await memberOf(server, id, host.token).at(game).view()).clock.left[0];
      const before = await timeLeft();
      process.kill(server.pid, "SIGUSR2");
      await expect.poll(timeLeft).toBeLessThan(before - 50);
      expect(await timeLeft()).toBeGreaterThan(500_000);
      await server.stop();
    }
  },
);

test("only the server's running time ages a game, over any number of runs", async () => {
  const server = await serverOnHandClock({ expireAfterMs: 60_000 });
  const [white] = await seatBoth(server, HUNT);
  server.clock.advance(40_000);
  await server.restart(365 * DAY);
  server.clock.skip(365 * DAY);
  server.clock.advance(500);
  const ear = listen(white);
  await ear.until();
  expect(server.expired).toEqual([]);
  server.clock.advance(60_000);
  expect([await ear.closed, await refusal(white.get()), server.expired]).toEqual([4404, "404 no-such-game", [1]]);
});

test("a released database, however old, gets the whole time afresh", async () => {
  const dataFolder = scratchFolder();
  copyFileSync(fixtureUrl("v1/server.db"), join(dataFolder, "server.db"));
  const server = await serverOnHandClock({ dataFolder, expireAfterMs: 1000 });
  const games = fixture("v1/server-seats").map(({ id, seats }) => seatAt(server, id, seats[0].token));
  server.clock.advance(1000);
  for (const game of games) await game.view();
  server.clock.advance(1000);
  await expect.poll(() => refusal(games[0].get())).toBe("404 no-such-game");
});

test("the terminal says what is deleted", async () => {
  const server = await launchServer(scratchFolder(), { args: ["--expire-after", "1s"] });
  const [{ code }] = await Promise.all([openRoom(server, { ...HUNT, title: "6A" }), seatBoth(server, HUNT)]);
  await expect.poll(server.output, { timeout: 20_000 }).toContain(`Deleted the room ${code} 6A with 0 games`);
  await expect.poll(server.output, { timeout: 20_000 }).toContain("Deleted 1 game by link");
});
