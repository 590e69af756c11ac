import { afterAll } from "vitest";
import { scratchFolder } from "./cli.js";
import { killServers, launchServer } from "./server-process.js";

afterAll(killServers);

/** A server with an empty data folder of its own. It is killed when the test file ends. */
export const freshServer = (args = [], options = {}) => launchServer(scratchFolder(), { args, ...options });
