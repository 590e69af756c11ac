// How soon a command answers, and how soon a cold link to the adviser shows its map.
import { spawnSync } from "node:child_process";
import { findChrome, launchChrome } from "../e2e/chrome.js";
import { launchServer } from "../src/testing/server-process.js";
import { KLETKA, median, scratch, timed } from "./tools.js";

const COMMAND_RUNS = 41;
const PAGE_RUNS = Number(process.env.PAGE_RUNS ?? 9);

function report(what: string, pairs: readonly (readonly [number, number])[], baseline: string, target: number): void {
  const [base, ours] = [0, 1].map((side) => median(pairs.map((pair) => pair[side]!))) as [number, number];
  const ratio = (ours / base).toFixed(2);
  console.log(
    `${what}: ${ours.toFixed(0)} ms, ${ratio} of ${baseline} (${base.toFixed(0)} ms). The target is ${target}.`,
  );
}

function compareStarts(what: string, env: NodeJS.ProcessEnv): void {
  const nodeMs = (...args: string[]): number => {
    const { result, ms } = timed(() => spawnSync(process.execPath, args, { env }));
    if (result.status !== 0) throw new Error(String(result.stderr));
    return ms;
  };
  const pair = (): [number, number] => [nodeMs("-e", "0"), nodeMs(KLETKA, "hunt", "solve")];
  report(what, Array.from({ length: COMMAND_RUNS }, pair), "node -e 0", 2.5);
}

compareStarts("kletka hunt solve", process.env);
// Extra certificates slow every start of Node alike, which flatters the ratio.
if (process.env.NODE_EXTRA_CA_CERTS) {
  compareStarts("The same without NODE_EXTRA_CA_CERTS", { ...process.env, NODE_EXTRA_CA_CERTS: undefined });
}

const HOME = { route: "#/", selector: ".home-game" };
const ADVISER = { route: "#/adviser?rules=classic&position=c3+miss", selector: "[role=gridcell][aria-label*='%']" };
/** Chrome's "Fast 4G" and "Slow 4G". They slow what the page fetches, its worker's script included. */
const NETWORKS = {
  "no delay": null,
  "9 Mbit/s and 60 ms": { latency: 60, downloadThroughput: 9e6 / 8 },
  "1.6 Mbit/s and 150 ms": { latency: 150, downloadThroughput: 1.6e6 / 8 },
};

const server = await launchServer(scratch);
const browser = await launchChrome(findChrome());

/** From the start of loading, in a new profile, until the element is there. */
async function coldVisit(
  { route, selector }: typeof HOME,
  network: object | null,
): Promise<{ ms: number; requests: number }> {
  const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block" });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  if (network)
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      uploadThroughput: -1,
      ...network,
    } as never);
  await page.addInitScript(`window.seen = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector(${JSON.stringify(selector)})) resolve({ ms: performance.now(), requests: 1 + performance.getEntriesByType("resource").length });
  }).observe(document, { subtree: true, childList: true, attributes: true }))`);
  await page.goto(server.url + route, { waitUntil: "commit" });
  const seen = await page.evaluate<{ ms: number; requests: number }>("window.seen");
  await context.close();
  return seen;
}

await coldVisit(HOME, null);
console.log(`A cold link to the adviser makes ${(await coldVisit(ADVISER, null)).requests} requests.`);
for (const [name, network] of Object.entries(NETWORKS)) {
  const pairs: [number, number][] = [];
  while (pairs.length < PAGE_RUNS)
    pairs.push([(await coldVisit(HOME, network)).ms, (await coldVisit(ADVISER, network)).ms]);
  report(`Its first map, with ${name}`, pairs, "Home", 1.4);
}
await browser.close();
await server.stop();
