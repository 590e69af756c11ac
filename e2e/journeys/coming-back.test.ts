import { expect } from "vitest";
import { formatRecord } from "../../src/core/record.js";
import { playMove } from "../../src/hunt/game.js";
import { solve } from "../../src/hunt/solver/solve.js";
import { cellName } from "../../src/sea/cells.js";
import { fire, newGame, placeFleet } from "../../src/sea/game.js";
import { toRecord } from "../../src/sea/record.js";
import { dailyPuzzle, puzzleCode, solvePuzzle } from "../../src/solitaire/index.js";
import { dailyHunt } from "../../src/web/games/hunt/daily/table.js";
import { dailyFleet, FLEET_RULES } from "../../src/web/games/sea/daily/table.js";
import {
  button,
  doubleTap,
  eventually,
  expectAccessible,
  expectInView,
  SMALL_PHONE,
  seaCell,
  test,
} from "../browser.js";
import { tapMove } from "../hunt-player.js";
import { cellsWith, target } from "../sea-player.js";
import { store, storedKeys, storedValue } from "../stored.js";

const DAY = "2027-03-01";
const { fleet, admiral } = dailyFleet(DAY);
const decks = fleet.flat();

const link = (page, name) => page.locator("main").getByRole("link", { name });
const shows = (page, text) => page.locator("main").getByText(text).first().waitFor();
const tapCell = (page, cell) => target(page, cellName(FLEET_RULES, cell)).tap();

/** A phone on the morning of `DAY`, whose storage holds these items. */
async function openWith(open, route, items) {
  const page = await open("#/games", { ...SMALL_PHONE, timezoneId: "Europe/Moscow" });
  await page.clock.setFixedTime(`${DAY}T06:00Z`);
  await store(page, items);
  await page.goto(page.url().replace("#/games", route));
  await page.reload();
  return page;
}

async function solveByKeys(page, puzzle) {
  for (const [row, signs] of solvePuzzle(puzzle).grids[0].entries()) {
    for (const [column, sign] of [...signs].entries()) {
      if (sign === "#" && puzzle.clues[row][column] === ".")
        await seaCell(page, "The puzzle", "abcdefghij"[column] + (row + 1)).press("s");
    }
  }
}

/** A game against Cadet in which the person has hit this many decks without a miss. */
function battle(hits) {
  const placed = placeFleet(placeFleet(newGame(FLEET_RULES), 0, fleet), 1, fleet);
  const game = decks.slice(0, hits).reduce((game, cell) => fire(game, 0, [cell]), placed);
  return formatRecord(toRecord(game, { players: [{}, { level: "cadet" }], seed: 1 }));
}

test("the daily challenge survives a reload, extends a streak, and gives a result that spoils nothing", async ({
  open,
}) => {
  const page = await openWith(open, "#/", {
    "daily:2027-02-28:hunt": { day: "2027-02-28", part: "hunt", score: 0, late: false },
    "daily:2027-02-27:hunt": { day: "2027-02-27", part: "hunt", score: 0, late: true },
    [`daily-play:${DAY}:fleet`]: { shots: decks.slice(0, -2) },
  });
  await shows(page, "1 day in a row");
  await expectInView(page.locator(".unfinished").getByRole("link", { name: "Daily fleet" }));
  await link(page, /Today’s challenge/).tap();
  await eventually(() => page.locator(".daily-days li").count()).toBe(3);
  await link(page, /Daily fleet.*Play/).tap();
  await tapCell(page, decks.at(-2));
  await page.reload();
  await expectInView(page.getByText(`Shot 20. Admiral needed ${admiral.length}.`).first());
  expect(await button(page, "Hint").count()).toBe(0);
  await expectAccessible(page);
  await tapCell(page, decks.at(-1));
  await shows(page, `You beat Admiral’s ${admiral.length}!`);
  await shows(page, /^Accuracy≈?\d+%$/);
  await expectAccessible(page);

  await link(page, "Daily hunt").tap();
  let game = dailyHunt(DAY).start;
  const solution = solve(game.rules);
  const written = ({ move }) => `${move.from}-${move.to}`;
  const wrong = written(solution.moves(game.position).at(-1));
  await page.locator(".movable").first().waitFor();
  const board = await page.locator(".hunt-board").boundingBox();
  for (const move of [wrong, wrong]) await tapMove(page, move);
  await expectInView(page.locator(".daily-slip"));
  expect(await page.locator(".hunt-board").boundingBox()).toEqual(board);
  await expectAccessible(page);
  const played = () => storedValue(page, `daily-play:${DAY}:hunt`).then(({ moves }) => moves);
  while (!game.outcome) {
    const move = written(solution.moves(game.position)[0]);
    await tapMove(page, move);
    game = playMove(game, move);
    if (game.outcome) break;
    await eventually(played).toHaveLength(game.moves.length + 1);
    game = playMove(game, (await played()).at(-1));
  }
  await shows(page, "Solved with 1 slip");
  await shows(page, "A tip from move 1: the way was");

  await link(page, "Daily puzzle").tap();
  await solveByKeys(page, dailyPuzzle(DAY));
  await shows(page, "Accuracy100%");
  await link(page, "The day’s result").tap();
  const squares = "🟨".padEnd(2 * dailyHunt(DAY).moves, "🟩");
  expect((await page.locator("pre").textContent()).replace(/\d+:\d\d/, "0:00")).toBe(
    `Kletka ${DAY}\n🚢 20 shots, Admiral ${admiral.length} 🏆\n🐺 ${squares} Solved with 1 slip\n🧩 Solved in 0:00\n🔥 2 days in a row`,
  );
  await expectAccessible(page);
  expect(await link(page, /Daily puzzle/).getAttribute("href")).toBe(`#/solitaire/daily/${DAY}`);
  await page.goto(page.url().replace(DAY, "2027-03-02/fleet"));
  await shows(page, "There is no challenge for this date yet");
});

test("progress counts each game once, those with help apart, and outlives the games", async ({ open }) => {
  const page = await openWith(open, "#/sea/plain", {
    "game:plain": battle(19),
    "game:hinted": battle(19),
    "game:earlier": battle(20),
    "result:old": { game: "sea", rules: "classic", level: "cadet", won: true, shots: 50, helped: false, ended: 1 },
    "result:lost": { game: "sea", rules: "classic", level: "admiral", won: false, helped: false, ended: 2 },
  });
  await tapCell(page, decks.at(-1));
  await expectInView(page.locator(".end-card").getByText("New best!20Score2:0"));
  await page.reload();
  await page.goto(page.url().replace("plain", "hinted"));
  await button(page, "Odds").tap();
  await page.locator(".heat").first().waitFor();
  await button(page, "Odds").tap();
  await tapCell(page, decks.at(-1));
  await shows(page, "Score, with help1:0");

  await page.evaluate(() => (location.hash = "#/progress"));
  await page.getByRole("radio", { name: "On my own (4)" }).check();
  const row = (name) => page.getByRole("row", { name }).first().innerText();
  const expectRecord = async () => {
    await eventually(() => row("Cadet")).toMatch(/^Cadet\s+3 : 0\s+20$/);
    expect(await row("Admiral")).toMatch(/0 : 1/);
    await page.getByText("Compare my shooting").tap();
    expect(await row("You, in games")).toMatch(/30\.0\s±\s10\.0\s+20\s+3$/);
  };
  await expectRecord();
  await expectAccessible(page);
  await page.getByRole("link", { name: "My games" }).tap();
  for (const name of ["Delete several", "Pick all", "Delete (3)", "Delete"]) await button(page, name).last().tap();
  await shows(page, "No games yet");
  await page.goBack();
  await page.reload();
  await expectRecord();
});

test("a damaged history is reported once and set aside, and the rest goes on", async ({ open }) => {
  const page = await openWith(open, "#/progress", {
    "result:cut": '{"game": "se',
    "result:odd": { game: "sea", won: "yes" },
    "result:sound": { game: "sea", rules: "classic", level: "cadet", won: true, shots: 50, helped: false, ended: 1 },
    [`daily-play:${DAY}:fleet`]: { shots: [5, 5] },
  });
  await shows(page, "The latest game: 1 won");
  await page.getByRole("alert").getByText("The result of a game could not be read").waitFor();
  await button(page, "Dismiss").tap();
  await page.goto(page.url().replace("progress", `daily/${DAY}/fleet`));
  await page.getByRole("alert").getByText("A daily challenge could not be read").waitFor();
  await tapCell(page, decks[0]);
  await shows(page, "Shot 2.");
  expect(await storedKeys(page, "aside:")).toHaveLength(3);
});

test("Home puts an old unfinished game first, and starts one game with the last settings", async ({ open }) => {
  const finished = Array.from({ length: 15 }, (_, index) => [
    [`game:done${index}`, battle(20)],
    [`beside:done${index}:updated`, 10 + index],
  ]);
  const page = await openWith(open, "#/", {
    ...Object.fromEntries(finished.flat()),
    "game:old": battle(3),
    "sea-level": '"commodore"',
  });
  await expectInView(page.getByText("against Cadet · 3 moves"));
  await expectAccessible(page);
  await doubleTap(button(page, "Play Classic · Commodore"), 100);
  await shows(page, "against Commodore");
  expect(await storedKeys(page, "game:")).toHaveLength(17);

  await button(page, "Menu").tap();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("link", { name: "Tools" }).tap();
  await link(page, "Adviser").tap();
  await page.getByRole("heading", { name: "Adviser", level: 1 }).waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
  await page.setViewportSize({ width: 1152, height: 700 });
  await button(page, "Menu").tap();
  await page.getByRole("radio", { name: "Русский" }).check();
  await page.keyboard.press("Escape");
  await page.locator("header [aria-current]:visible").getByText("Мастерская").waitFor();
  await expectAccessible(page);
});

test("until 2 a.m. yesterday counts and says so, even by its puzzle's link, and the streak never hides", async ({
  open,
}) => {
  const page = await openWith(open, "#/games", {
    "daily:2027-02-28:hunt": { day: "2027-02-28", part: "hunt", score: 0, late: false },
    "result:one": { game: "sea", rules: "classic", level: "cadet", won: true, shots: 50, helped: true, ended: 1 },
  });
  const go = (hash) => page.evaluate((to) => (location.hash = to), hash);
  await page.clock.setFixedTime(`${DAY}T22:30Z`);
  await go(`#/daily/${DAY}`);
  await shows(page, "it still counts for a streak");
  await shows(page, "1 day in a row");

  const puzzle = dailyPuzzle(DAY);
  await go(`#/solitaire?p=${puzzleCode(puzzle)}`);
  await solveByKeys(page, puzzle);
  await eventually(() => storedValue(page, `daily:${DAY}:puzzle`)).toMatchObject({ late: false });
  await go("#/progress");
  await page.getByRole("radio", { name: "With help (1)", checked: true }).waitFor();
  expect(await page.locator(".progress-figures div").first().textContent()).toBe("current streak2");

  await page.clock.setFixedTime(`${DAY}T23:01Z`);
  await go(`#/daily/${DAY}`);
  await shows(page, "it adds nothing to a streak");
});

test("a loser finishes the hunt with the fleet still hidden, and the shots count", async ({ open }) => {
  const water = [...Array(100).keys()].find((cell) => !decks.includes(cell));
  const placed = placeFleet(placeFleet(newGame(FLEET_RULES), 0, fleet), 1, fleet);
  const missed = [...decks.slice(0, -2), water].reduce((game, cell) => fire(game, 0, [cell]), placed);
  const lost = decks.reduce((game, cell) => fire(game, 1, [cell]), missed);
  const record = formatRecord(toRecord(lost, { players: [{}, { level: "cadet" }], seed: 1 }));
  const page = await openWith(open, "#/sea/seen", { "game:seen": record, "game:lost": record });
  const shipsShown = () => cellsWith(page, "Their fleet", "ship");
  await button(page, "Sink the rest").waitFor();
  expect(await shipsShown()).not.toContain(cellName(FLEET_RULES, decks.at(-1)));
  await link(page, "Review").tap();
  await page.getByRole("heading", { name: "Review", level: 1 }).waitFor();
  await page.goBack();
  await eventually(shipsShown).toContain(cellName(FLEET_RULES, decks.at(-1)));
  expect(await button(page, "Sink the rest").count()).toBe(0);

  await page.goto(page.url().replace("seen", "lost"));
  await button(page, "Sink the rest").tap();
  await tapCell(page, decks.at(-2));
  await expectAccessible(page);
  await page.reload();
  await button(page, "Sink the rest").tap();
  await tapCell(page, decks.at(-1));
  await expectInView(page.locator(".battle-status").getByText("All sunk, in 21 shots."));
  await page.goto(page.url().replace("sea/lost", "progress"));
  const row = (name) => page.getByRole("row", { name }).first().innerText();
  await eventually(() => row("Cadet")).toMatch(/0 : 2\s+21$/);
  await page.getByText("Compare my shooting").tap();
  expect(await row("You, in games")).toMatch(/≈\s21\.0\s+21\s+2$/);
});
