import { afterAll } from "vitest";
import { SqliteStore } from "../server/store/sqlite-store.js";
import { hashOf } from "../server/support/secrets.js";
import { scratchFolder } from "./cli.js";
import { killServers, launchServer, seatAt } from "./server-process.js";

afterAll(killServers);

/** A server with an empty data folder of its own. It is killed when the test file ends. */
export const freshServer = (args = [], options = {}) => launchServer(scratchFolder(), { args, ...options });

/** Writes a game straight into a new store, with no referee, and starts a server on it. */
export async function seatsInStoredGame({ game, rules }, events) {
  const [id, tokens, data] = ["a-stored-one", ["first", "second"], scratchFolder()];
  const actions = [
    ...tokens.map((token) => ({ type: "sit", tokenHash: hashOf(token), name: "" })),
    ...events.map((event) => ({ type: "play", event, keyHash: "", moveHash: "" })),
  ];
  const log = actions.map((action, number) => ({ at: Date.now(), seat: number % 2, action }));
  const store = new SqliteStore(data);
  await store.create({ head: { id, game, rules, inviteHash: null }, log });
  store.close();
  const server = await launchServer(data);
  return tokens.map((token) => seatAt(server, id, token));
}
