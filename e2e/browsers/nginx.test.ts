import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { scratchFolder } from "../../src/testing/cli.js";
import { freshServer } from "../../src/testing/server.js";
import { eventually, test } from "../browser.js";
import { SCHOOL_HOST } from "../chrome.js";
import { playByLink } from "../online-player.js";
import { freePort, startProgram } from "./programs.js";

test("two people play behind nginx, set up by the recipe in the manual", async ({ open }) => {
  const port = await freePort();
  const url = `http://${SCHOOL_HOST}:${port}/kletka/`;
  const server = await freshServer(["--trust-proxy", "--public-url", url]);
  const [, recipe] = /```nginx\n(.*?)```/s.exec(readFileSync("docs/programmers/server.md", "utf8"));
  const folder = scratchFolder();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.join(" ")}
      server { listen 127.0.0.1:${port}; ${recipe.replace(":8080", `:${server.port}`)} } }`,
  );
  await startProgram("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  await eventually(async () => (await fetch(`http://127.0.0.1:${port}/kletka/`)).status).toBe(200);

  const { link } = await playByLink(open, url);
  expect(link.startsWith(`${url}#/online/`)).toBe(true);
});
