import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { KLETKA, scratchFolder, testEnv } from "../testing/cli.js";

test.skipIf(process.platform !== "linux")(
  "a busy port is passed over, and a second start opens the first",
  async () => {
    const data = scratchFolder();
    const [browser, opened] = [join(data, "xdg-open"), join(data, "opened")];
    writeFileSync(browser, `#!/bin/sh\necho "$1" >> "${opened}"\n`, { mode: 0o755 });
    const stranger = createServer().listen(0, "127.0.0.1");
    await once(stranger, "listening");
    onTestFinished(() => stranger.close());
    const usual = stranger.address().port;
    writeFileSync(join(data, "ports.json"), JSON.stringify({ usual, latest: usual }));

    async function start() {
      const env = testEnv({ KLETKA_DATA: data, PATH: data, BROWSER: browser });
      const child = spawn(process.execPath, [KLETKA, "start", "--json"], { env });
      const ended = Promise.all([once(child, "exit"), text(child.stderr)]);
      onTestFinished(async () => {
        child.kill();
        await ended;
      });
      const [line] = await once(createInterface(child.stdout), "line");
      return { ...JSON.parse(line), child, ended };
    }

    const first = await start();
    expect(first.url).not.toContain(`:${usual}/`);
    const second = await start();
    expect(second).toMatchObject({ url: first.url, wasRunning: true });
    expect(await second.ended).toEqual([[0, null], ""]);
    await expect.poll(() => readFileSync(opened, "utf8"), { timeout: 30_000 }).toBe(`${first.url}\n`.repeat(2));
    first.child.kill();
    expect((await first.ended)[1]).toContain(`will be back once ${usual} is free`);

    await once(stranger.close(), "close");
    expect((await start()).url).toBe(`http://127.0.0.1:${usual}/`);
    await expect.poll(() => readFileSync(opened, "utf8"), { timeout: 30_000 }).toContain(`:${usual}/`);
  },
);
