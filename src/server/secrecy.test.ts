import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRandom } from "../core/random.js";
import { cellNames } from "../sea/cells.js";
import { formatFleet } from "../sea/notation/clean-grid.js";
import { unshotCells } from "../sea/position.js";
import { createRules } from "../sea/rules-file.js";
import { allLayouts, bruteSalvo, bruteTurns } from "../testing/sea-brute-force.js";
import { freshServer } from "../testing/server.js";
import { GRIDS } from "../testing/server-games.js";
import { accepted, createGame, listen, seatAt, seatBoth } from "../testing/server-process.js";

const server = await freshServer();

/** All that the host is sent, byte for byte, while it plays and pries against `hidden`. */
async function transcript(rules, own, hidden, salvos, ending) {
  const [host, guest] = await seatBoth(server, { game: "sea", rules });
  const ear = listen(host);
  await ear.until();
  const heard = [];
  const note = async (reply) => {
    const { status, headers, bytes } = await reply;
    heard.push({ status, headers: { ...headers, date: "" }, text: String(bytes) });
    return JSON.parse(bytes);
  };
  const pry = async () => {
    await note(host.move("z99"));
    await note(host.move("a1 a1 a1"));
    await note(host.move("a1", { seq: 999 }));
    await note(host.place(["#"]));
    await note(host.post("rematch"));
    await note(host.post("invite", { invite: host.token }));
    return note(host.get());
  };

  await accepted(guest.place(hidden));
  await pry();
  if (salvos.length > 0) await note(host.place(own));
  const replies = unshotCells({ rules: (await host.view()).rules, turns: [] }).reverse();
  for (const salvo of salvos) {
    for (let view = await guest.view(); view.yourTurn; ) {
      view = await accepted(guest.move(cellNames(view.rules, replies.splice(0, view.shots))));
    }
    await note(host.move(salvo));
    await pry();
  }
  if (ending) await note(host.post(ending));
  const { revision } = await pry();
  await ear.until((view) => view.revision === revision);
  ear.socket.close();
  return { heard, frames: ear.frames };
}

const BOARD = { width: 5, height: 5, fleet: [3, 2, 1] };
const VARIANTS = {
  "single shots": BOARD,
  "a fixed salvo": { ...BOARD, salvo: 3 },
  "a salvo by ships": { ...BOARD, salvo: "ships", shootAgain: false },
  "touching ships with told sizes": { ...BOARD, salvo: 3, touching: "anywhere", tellSunkSize: true },
  "silent sinkings": { ...BOARD, tellSunk: false },
  "silent salvos": { ...BOARD, salvo: 3, tellSunk: false },
  "an answer for each shot": { ...BOARD, salvo: 3, tellEachShot: true },
  "a salvo by the largest ship, with named hits": { ...BOARD, salvo: "largest", tellHitSize: true },
};

/** Two fleets that answer the same salvos alike. Under totals they differ on a cell shot, and if silent on a sinking. */
function twins(rules, random) {
  const layouts = allLayouts(rules);
  const size = bruteSalvo(rules, layouts[0]);
  for (;;) {
    const order = random.shuffled(unshotCells({ rules, turns: [] }));
    const salvos = [0, 1, 2].map((turn) => order.slice(turn * size, (turn + 1) * size));
    const answersOf = (fleet) => bruteTurns(rules, fleet, salvos);
    const struck = (fleet) => String(salvos.flat().map((cell) => fleet.flat().includes(cell)));
    const one = random.pick(layouts);
    const sinkings = (fleet) => fleet.filter((ship) => ship.every((cell) => salvos.flat().includes(cell))).length;
    const differs = (fleet) =>
      rules.tellSunk === false
        ? sinkings(fleet) !== sinkings(one)
        : size === 1 || rules.tellEachShot || struck(fleet) !== struck(one);
    if (sinkings(one) === 0) continue;
    const answers = JSON.stringify(answersOf(one));
    const alike = (fleet) => fleet !== one && JSON.stringify(answersOf(fleet)) === answers;
    const other = random.shuffled(layouts).find((fleet) => differs(fleet) && alike(fleet));
    if (other) return { fleets: [one, other], salvos: salvos.map((cells) => cellNames(rules, cells)) };
  }
}

test.each(Object.entries(VARIANTS))("under %s, fleets that answer alike look alike", async (_, file) => {
  const rules = createRules(file);
  // The host's ships lie where the guest's replies never reach, so that its salvos keep their size.
  const own = ["AAA.C", ".....", "BB...", ".....", "....."];
  if (Array.isArray(rules.fleet[1])) own.splice(2, 2, "B....", ".B...");
  for (const seed of [1, 2]) {
    const { fleets, salvos } = twins(rules, createRandom(seed));
    const [one, other] = await Promise.all(
      fleets.map((fleet) => transcript(rules, own, formatFleet(rules, fleet), salvos)),
    );
    expect(JSON.parse(one.frames.at(-1)).view.turns).toHaveLength(salvos.length);
    expect(one).toEqual(other);
  }
});

test("the comparison does notice a different answer, and the reveal at the end", async () => {
  const both = (salvos, ending) =>
    Promise.all(GRIDS.map((grid) => transcript("classic", GRIDS[0], grid, salvos, ending)));
  const [[missed, missedToo], [hit, notHit], [shown, shownOther]] = await Promise.all([
    both(["a2"]),
    both(["a1"]),
    both(["a2"], "resign"),
  ]);
  expect(missed).toEqual(missedToo);
  expect(hit).not.toEqual(notHit);
  expect(shown).not.toEqual(shownOther);
});

test("resigning before placing a fleet shows nothing of the other one", async () => {
  const [one, other] = await Promise.all(GRIDS.map((grid) => transcript("classic", null, grid, [], "resign")));
  expect(JSON.parse(one.frames.at(-1)).view.phase).toBe("over");
  expect(one).toEqual(other);
});

test("tokens and invites are 128 random bits, and reach neither the disk nor the output", async () => {
  const { id, invite, join: joinGame, host } = await createGame(server, { game: "sea" });
  const secret = "what-the-guest-keeps-to-itself";
  const guest = seatAt(server, id, (await accepted(joinGame({ secret }))).token);
  await listen(guest).until();
  await accepted(guest.place(GRIDS[0]));
  await seatAt(server, "unknown", host.token).get();
  await server.stop("SIGKILL");

  const secrets = [host.token, guest.token, invite];
  expect(new Set(secrets).size).toBe(3);
  const kept = Buffer.concat([
    Buffer.from(server.output()),
    ...readdirSync(server.data).map((name) => readFileSync(join(server.data, name))),
  ]);
  expect(kept.includes(id)).toBe(true);
  for (const text of secrets) expect(Buffer.from(text, "base64url")).toHaveLength(16);
  for (const text of [...secrets, secret]) {
    expect([kept.includes(text), kept.includes(Buffer.from(text, "base64url"))]).toEqual([false, false]);
  }
});
