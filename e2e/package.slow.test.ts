import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { unzipSync, zipSync } from "fflate";
import { create, extract } from "tar";
import { expect, onTestFinished, test } from "vitest";
import { NODE_VERSION } from "../scripts/package/official-node.js";
import { scratchFolder, testEnv } from "../src/testing/cli.js";

const node = (script, args, options) => promisify(execFile)(process.execPath, [resolve(script), ...args], options);

function unpacked(archive) {
  const cwd = join(scratchFolder(), "Мои загрузки");
  mkdirSync(cwd);
  extract({ file: archive, cwd, sync: true });
  return join(cwd, "kletka");
}

/** A stand-in for Node's download site, whose executables are a few words. */
async function mockOfNodeSite() {
  const [mac, windows] = ["darwin-arm64", "win-x64"].map((system) => `node-${NODE_VERSION}-${system}`);
  const cwd = scratchFolder();
  mkdirSync(join(cwd, mac, "bin"), { recursive: true });
  for (const name of ["bin/node", "LICENSE"]) writeFileSync(join(cwd, mac, name), `${name} for macOS`);
  const files = {
    [`${mac}.tar.gz`]: await create({ cwd, gzip: true }, [mac]).concat(),
    [`${windows}.zip`]: zipSync({ [windows]: { "node.exe": Buffer.from("for Windows"), LICENSE: Buffer.from("MIT") } }),
  };
  const sum = ([name, bytes]) => `${createHash("sha256").update(bytes).digest("hex")}  ${name}\n`;
  files["SHASUMS256.txt"] = Object.entries(files).map(sum).join("");
  const server = createServer(({ url }, response) => {
    const file = files[url.replace(`/${NODE_VERSION}/`, "")];
    response.writeHead(file ? 200 : 404).end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const env = testEnv({ NODEJS_ORG_MIRROR: `http://127.0.0.1:${server.address().port}` });
  const out = scratchFolder();
  return { files, out, pack: (system) => node("scripts/package.js", ["--for", system, "--out", out], { env }) };
}

test("the official Node is packed untouched, beside a launcher", async () => {
  const { out, pack } = await mockOfNodeSite();
  await pack("windows-x64");
  await pack("macos-arm64");
  expect(readdirSync(out).sort()).toEqual(["kletka-macos-arm64.tar.gz", "kletka-windows-x64.zip", "kletka.html"]);

  const zipped = unzipSync(readFileSync(join(out, "kletka-windows-x64.zip")));
  expect(String(Buffer.from(zipped["kletka/app/node.exe"]))).toBe("for Windows");
  expect(String(Buffer.from(zipped["kletka/kletka.cmd"]))).toMatch(/^@echo off\r\n/);

  const folder = unpacked(join(out, "kletka-macos-arm64.tar.gz"));
  expect(readdirSync(folder).sort()).toEqual(["README.txt", "app", "kletka"]);
  expect(readFileSync(join(folder, "app/node"), "utf8")).toBe("bin/node for macOS");
  for (const program of ["kletka", "app/node"]) expect(statSync(join(folder, program)).mode & 0o111).toBe(0o111);
});

test("a Node that does not match its checksum, or has none, is not packed", async () => {
  const { files, out, pack } = await mockOfNodeSite();
  files[`node-${NODE_VERSION}-win-x64.zip`][40] ^= 1;
  await expect(pack("windows-x64")).rejects.toThrow("does not match its published checksum");
  await expect(pack("linux-x64")).rejects.toThrow("No checksum is published");
  expect(readdirSync(out)).toEqual([]);
});

test.skipIf(`${process.platform}-${process.arch}` !== "linux-x64")("the Linux download needs no Node", async () => {
  const out = scratchFolder();
  await node("scripts/package.js", ["--for", "linux-x64", "--runtime", process.execPath, "--out", out]);
  const launcher = join(unpacked(join(out, "kletka-linux-x64.tar.gz")), "kletka");
  const { stdout } = await node("scripts/try-download.js", [launcher], { cwd: out, env: testEnv() });
  expect(stdout).toBe("The download works.\n");
});
