import { expect, test } from "vitest";
import { scratchFolder } from "../../testing/cli.js";
import { connectTo, databaseIn } from "./database.js";
import { SqliteStore } from "./sqlite-store.js";

const entry = (at) => ({ at, seat: 0, action: { type: "no-rematch" } });
const logTo = (length) => Array.from({ length }, (_, at) => entry(at));
const create = (store, id) =>
  store.create({ head: { id, game: "hunt", rules: {}, inviteHash: null, terms: {} }, log: logTo(1) });
const fill = (store, id, length) =>
  Promise.all(logTo(length).map((each) => each.at > 0 && store.append(id, each.at, each)));

test("a log is whole, in order and as young as its last move, whether or not its moves have been filed", async () => {
  const folder = scratchFolder();
  const first = new SqliteStore(folder);
  for (const [id, length] of Object.entries({ filed: 2000, both: 9000, fresh: 4, removed: 3 })) {
    await create(first, id);
    await fill(first, id, length);
  }
  await first.remove("removed");
  first.close();
  const file = connectTo(databaseIn(folder));
  expect(file.prepare("SELECT DISTINCT game_id AS id FROM fresh_log").all()).toEqual([{ id: "both" }, { id: "fresh" }]);
  file.close();

  const store = new SqliteStore(folder);
  expect(["filed", "both", "fresh"].map((id) => store.load(id).log)).toEqual([2000, 9000, 4].map(logTo));
  expect(store.uptime.reached).toBe(8999);
  expect([3, 4, 8999].map((moment) => store.idleSince(moment, 9))).toEqual([[], ["fresh"], ["filed", "fresh"]]);
  await expect(store.append("both", 8999, entry(0))).rejects.toMatchObject({ code: "not-saved" });
  await store.append("both", 9000, entry(9000));
  store.close();
});

test("a batch that is half filed, or whose share the disk refused, loses and repeats nothing", async () => {
  const folder = scratchFolder();
  const first = new SqliteStore(folder);
  const file = connectTo(databaseIn(folder));
  const filed = () => file.prepare("SELECT count(*) AS count FROM log GROUP BY game_id ORDER BY game_id").all();
  // By their first letters, these are in the second share and the third.
  for (const id of ["a", "b"]) await create(first, id);
  await fill(first, "b", 5001);
  await fill(first, "a", 5050);
  expect(filed()).toEqual([{ count: 5001 }, { count: 1 }]);
  expect(first.load("a").log).toEqual(logTo(5050));

  file.exec("CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, ''); END");
  await expect(first.append("a", 5050, entry(5050))).rejects.toMatchObject({ code: "not-saved" });
  file.exec("DROP TRIGGER full");
  const rest = logTo(6000).slice(5050);
  await Promise.all(rest.map((each) => first.append("a", each.at, each)));
  expect(filed()).toEqual([{ count: 5001 }, { count: 5001 }]);
  expect(["a", "b"].map((id) => first.load(id).log)).toEqual([6000, 5001].map(logTo));
  for (const open of [file, first]) open.close();
});
