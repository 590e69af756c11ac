import { button, eventually, seaCell } from "./browser.js";
import { placeAtRandom } from "./sea-player.js";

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
