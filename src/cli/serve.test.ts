import { describe, expect, test } from "vitest";
import { addressesOf } from "../server/http/addresses.js";
import { kletkaProcess, scratchFolder } from "../testing/cli.js";
import { freshServer } from "../testing/server.js";
import { accepted, refusal } from "../testing/server-process.js";
import { Output } from "./output.js";
import { greeting } from "./serve-greeting.js";

test("by default it is on loopback, and says when games are claimed and expire", async () => {
  const server = await freshServer();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await accepted(server.call("GET", "/api/server"))).toEqual({
    sharedUrl: null,
    isPublic: false,
    claimAfter: 600,
    expireAfter: 90 * 86_400,
  });

  const second = kletkaProcess(["serve", "--port", String(server.port), "--data", server.data]);
  expect(second.status).toBe(2);
  expect(second.stderr).toMatch(new RegExp(`^kletka: Port ${server.port} is already in use[^\n]*--port\\.\n$`));
  expect(await server.stop("SIGINT")).toBe(0);
});

test.skipIf(process.platform === "win32").each(["start", "start:network"])(
  "under npm run %s, it stops when npm's shell is ended",
  async (script) => {
    const server = await freshServer([], { prefix: ["sh", "-c", `npm_lifecycle_event=${script} "$@"; exit`, "sh"] });
    // This waits for the output to close, and the server holds that open for as long as it lives.
    await server.stop();
    await expect(server.call("GET", "/")).rejects.toThrow("ECONNREFUSED");
  },
);

test.skipIf(!process.version.startsWith("v20."))(
  "without libsql, on a Node with no SQLite, it serves the page, and says why there is no online play",
  async () => {
    const withoutLibsql = `import Module from "node:module"; const load = Module._load;
    Module._load = (name, ...rest) => load(name === "libsql" ? "libsql-is-not-installed" : name, ...rest);`;
    const nodeArgs = ["--import", `data:text/javascript,${encodeURIComponent(withoutLibsql)}`];
    const server = await freshServer([], { nodeArgs });
    expect((await server.call("GET", "/")).status).toBe(200);
    expect(await refusal(server.call("POST", "/api/games", { body: { game: "sea" } }))).toBe("503 no-database");
    expect(await server.stop()).toBe(0);
    expect(server.output()).toContain("Online play is off");
  },
);

test("a public URL is what the page is told to share", async () => {
  const server = await freshServer(["--public-url", "https://example.org/kletka", "--expire-after", "never"]);
  expect(await accepted(server.call("GET", "/api/server"))).toMatchObject({
    sharedUrl: "https://example.org/kletka/",
    isPublic: true,
    expireAfter: null,
  });
});

test.each([
  ["--port", "70000", "bad-number"],
  ["--expire-after", "30", "bad-duration"],
  ["--claim-after", "0s", "bad-duration"],
  ["--public-url", "example.org", "bad-public-url"],
])("%s %s is refused", (flag, value, code) => {
  const { status, json } = kletkaProcess(["serve", "--json", "--data", scratchFolder(), flag, value]);
  expect([status, json[0].error.code]).toEqual([2, code]);
});

describe("the greeting", () => {
  const found = (address, family = "IPv4") => [{ address, family, internal: address === "127.0.0.1" }];
  const LAPTOP = {
    lo: found("127.0.0.1"),
    docker0: found("172.17.0.1"),
    eth0: found("169.254.3.3"),
    wlan0: [...found("fe80::1", "IPv6"), ...found("192.168.1.23")],
  };
  const greet = (host, interfaces) => {
    const facts = { host, dataFolder: "games", ...addressesOf(host, 8080, () => interfaces) };
    return greeting(new Output("en", false), facts).join("\n");
  };

  test("on every address gives the home network's first, with a QR code", () => {
    const text = greet("0.0.0.0", LAPTOP);
    expect(text).toContain("running at http://127.0.0.1:8080/");
    expect(text).toMatch(
      /open http:\/\/192\.168\.1\.23:8080\/ or scan:[^:]*[▀▄█]{20}[^:]*or try http:\/\/172\.17\.0\.1:8080\/\./,
    );
    expect(text).not.toMatch(/169\.254|fe80/);
  });

  test("on one address gives that one", () => {
    expect(greet("10.0.0.5", LAPTOP)).toContain("open http://10.0.0.5:8080/ or scan");
  });

  test("on loopback says how to let others in", () => {
    for (const host of ["127.0.0.1", "::1"]) expect(greet(host, LAPTOP)).toContain("--host 0.0.0.0");
  });

  test("with no network says so", () => {
    expect(greet("0.0.0.0", { lo: LAPTOP.lo })).toContain("on no network");
  });
});
