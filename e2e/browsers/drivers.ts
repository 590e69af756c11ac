// Debian's Firefox and WebKit, each driven by the standard protocol that it speaks. A driver can go to an address,
// evaluate an expression, and perform WebDriver's pointer actions.
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import { scratchFolder } from "../../src/testing/cli.js";
import { findChrome, launchChrome } from "../chrome.js";
import { freePort, startProgram } from "./programs.js";

const PATIENCE = { timeout: 90_000 };
const mouse = (actions) => [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }];

async function printed(program, pattern) {
  await expect.poll(program.output, PATIENCE).toMatch(pattern);
  return pattern.exec(program.output())[1];
}

export async function chromium() {
  const browser = await launchChrome(findChrome());
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: "en-GB" });
  return { go: (url) => page.goto(url), evaluate: (expression) => page.evaluate(expression) };
}

export async function firefox() {
  const args = ["--headless", "--no-remote", "--profile", scratchFolder(), "--remote-debugging-port=0"];
  const program = await startProgram("firefox-esr", args, { HOME: scratchFolder() });
  const socket = new WebSocket(`${await printed(program, /BiDi listening on (ws:\S+)\s/)}/session`);
  await once(socket, "open");
  const waiting = new Map();
  socket.on("message", (text) => {
    const reply = JSON.parse(text);
    waiting.get(reply.id)?.(reply);
  });
  socket.on("error", () => {});
  async function send(method, params) {
    const id = waiting.size + 1;
    const reply = await new Promise((resolve) => {
      waiting.set(id, resolve);
      socket.send(JSON.stringify({ id, method, params }));
    });
    if (reply.error || reply.result.exceptionDetails) throw new Error(JSON.stringify(reply));
    return reply.result;
  }
  await send("session.new", { capabilities: {} });
  const [{ context }] = (await send("browsingContext.getTree", {})).contexts;
  return {
    go: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    evaluate: async (expression) =>
      (await send("script.evaluate", { expression, target: { context }, awaitPromise: false })).result.value,
    point: (actions) => send("input.performActions", { context, actions: mouse(actions) }),
  };
}

export async function webkit() {
  const display = await printed(
    await startProgram("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"]),
    /^(\d+)\n/m,
  );
  const port = await freePort();
  await startProgram("WebKitWebDriver", [`--port=${port}`], { DISPLAY: `:${display}`, HOME: scratchFolder() });
  async function send(path, body) {
    const reply = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  await expect.poll(() => send("/status"), PATIENCE).toMatchObject({ ready: true });
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  return {
    go: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    point: (actions) => send(`${session}/actions`, { actions: mouse(actions) }),
  };
}
