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
  for (const [id, length] of Object.entries({ filed: 2000, both: 3500, fresh: 4, removed: 3 })) {
    await create(first, id);
    await fill(first, id, length);
  }
  await first.remove("removed");
  first.close();
  const file = connectTo(databaseIn(folder));
  expect(file.prepare("SELECT DISTINCT game_id AS id FROM fresh_log").all()).toEqual([{ id: "both" }, { id: "fresh" }]);
  file.close();

  const store = new SqliteStore(folder);
  expect(["filed", "both", "fresh"].map((id) => store.load(id).log)).toEqual([2000, 3500, 4].map(logTo));
  expect(store.uptime.reached).toBe(3499);
  expect([3, 4, 3499].map((moment) => store.idleSince(moment, 9))).toEqual([[], ["fresh"], ["filed", "fresh"]]);
  await expect(store.append("both", 3499, entry(0))).rejects.toMatchObject({ code: "not-saved" });
  await store.append("both", 3500, entry(3500));
  store.close();
});
