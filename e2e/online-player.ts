import { seatAt } from "../src/testing/server-process.js";
import { button, eventually, seaCell } from "./browser.js";
import { placeAtRandom } from "./sea-player.js";
import { storedValue } from "./stored.js";

export const press = (page, name) => button(page, name).click();
export const confirm = (page, name) => button(page.getByRole("dialog").last(), name).click();
export const sees = (page, text) => page.locator("main").getByText(text).first().waitFor();
export const linkOn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

const idOn = (page) => new URL(page.url()).hash.split(/[/?]/)[2];

/** The id in the page's address, and the token that it keeps for it under `kind`. */
export async function credentialsOf(page, kind = "seat") {
  const id = idOn(page);
  return [id, (await storedValue(page, `${kind}:${id}`)).token];
}

/** The page's own seat, for looking at the game as a script would. */
export const seatOf = async (server, page) => seatAt(server, ...(await credentialsOf(page)));

export async function step(page, move) {
  await page.locator(".hunt-status.mine").waitFor();
  for (const point of move.split("-")) await page.locator(`[data-point="${point}"]`).click();
  await page.locator(".hunt-status:not(.mine)").waitFor();
}

/** A request that leaves just after a page's first route is set can slip past it, so wait until one is caught. */
async function routesWork(page) {
  await page.route("**/is-routed", (held) => held.fulfill({ body: "yes" }));
  const reply = () => fetch("is-routed").then((response) => response.text(), String);
  await eventually(() => page.evaluate(reply)).toBe("yes");
}

/** Lets the next request to `route` reach the server, and drops its reply. */
export async function loseNextReply(page, route) {
  await routesWork(page);
  await page.route(`**/${route}`, (held) => held.fetch().then(() => held.abort()), { times: 1 });
}

/** Lets no request to `route` leave the page, until the returned function is called. */
export async function cutOff(page, route) {
  await routesWork(page);
  await page.route(`**/${route}`, (held) => held.abort());
  return () => page.unroute(`**/${route}`);
}

/** Two people meet by a link on the page at `url`, place their fleets, and each sees the first shot. */
export async function playByLink(open, url) {
  const host = await open(`${url}#/online`);
  await button(host, "Create a game").click();
  const link = await host.getByRole("textbox", { name: "Link" }).inputValue();
  const guest = await open(link);
  const socket = guest.waitForEvent("websocket").then((opened) => opened.waitForEvent("framereceived"));
  await button(guest, "Join the game").click();
  await socket;
  for (const page of [host, guest]) await placeAtRandom(page);
  await host.locator(".battle.mine").waitFor();
  await seaCell(host, "Their fleet", "e5").click();
  await eventually(() => seaCell(guest, "Your fleet", "e5").getAttribute("aria-label")).toMatch(/miss|hit|sunk/);
  return { host, guest, link };
}
