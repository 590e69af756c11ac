import { button, seaCell } from "./browser.js";
import { storedValue } from "./stored.js";

export const target = (page, name) => seaCell(page, "Their fleet", name);

const ALL_CELLS = [..."abcdefghij"].flatMap((letter) => Array.from({ length: 10 }, (_, row) => letter + (row + 1)));

export const gameKeyOn = (page) => `game:${new URL(page.url()).hash.split(/[/?]/)[2]}`;

/** The stored record of the game that the page shows. */
export const recordOn = (page) => storedValue(page, gameKeyOn(page));

/** From the set-up form to a game against the computer, with the fleet still to place. */
export async function startGame(page, { rules = "classic", level = "Cadet" } = {}) {
  await page.getByRole("radio", { name: new RegExp(`^${level} .`) }).check();
  await page.getByRole("combobox", { name: "Rules" }).selectOption(rules);
  await page.getByRole("checkbox", { name: "without a pause" }).check();
  await button(page, "Start the game").click();
}

export const placeAtRandom = (page) => button(page, "Ready").click();

export const showMore = (page) => page.getByText("More", { exact: true }).click();

/** Takes off the fleet that the board opens with. */
export async function emptyBoard(page) {
  await button(page, "Ready").waitFor();
  await button(page, "Undo").click();
}

export const myTurn = (page) => page.locator(".battle.mine").waitFor();

/** Peeks at the record, as only a test may: the cells with one seat's ships, and the cells without. */
export async function peek(page, seat = 1) {
  const ships = (await recordOn(page)).events.find((event) => event.type === "place" && event.seat === seat).ships;
  return { ships, decks: ships.flat(), water: ALL_CELLS.filter((cell) => !ships.flat().includes(cell)) };
}

export async function shoot(page, name) {
  await myTurn(page);
  await target(page, name).click();
  await target(page, name).and(page.locator("[aria-label*='latest shot']")).waitFor();
}

/** The names of the cells of a board whose description holds `words`. */
export function cellsWith(page, board, words) {
  const cells = page.getByRole("grid", { name: board }).locator(`[aria-label*="${words}"]`);
  return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(",")[0]));
}
