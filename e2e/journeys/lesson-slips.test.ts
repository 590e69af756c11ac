import { expect } from "vitest";
import { button, eventually, expectInView, letASecondPass, SMALL_PHONE, test } from "../browser.js";
import { placement, playUntil, point, tapMove } from "../hunt-player.js";

const cell = (page, name) => page.locator(`.step :is([aria-label="${name}"], [aria-label^="${name},"])`);
const go = (page, route) => page.goto(page.url().replace(/#.*/, route));
const link = (page, name) => page.locator("main").getByRole("link", { name, exact: true });
const ticks = (page) => page.locator(".step-links .solved").count();
const query = (page) => Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));

async function tap(page, names) {
  for (const name of names.split(" ")) await cell(page, name).dispatchEvent("click");
}

async function sharedLink(page) {
  await button(page, "Share").click();
  const url = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return url;
}

test("a lesson's link never replaces the learner's own board", async ({ open }) => {
  const page = await open("#/lessons/battleship/sea");
  const shots = () =>
    page
      .locator('.step [aria-label*=", miss"]')
      .evaluateAll((all) => all.map((each) => each.ariaLabel.split(",")[0]).join(" "));
  await tap(page, "a1 b2");
  await go(page, "#/lessons/battleship/sea?board=&hints=off");
  await tap(page, "c3");
  await eventually(shots).toBe("a1 b2 c3");
  await go(page, "#/lessons/battleship/sea?board=99");
  await eventually(shots).toBe("j10");
  await tap(page, "e5");
  await page.reload();
  await eventually(shots).toBe("e5 j10");
  await link(page, "Back to my own board").click();
  await eventually(shots).toBe("a1 b2 c3");
  await button(page, "Restart").click();
  await letASecondPass(page);
  await button(page, "Bring back the board").click();
  await eventually(shots).toBe("a1 b2 c3");
});

test("where the computer moves first, opening the link again keeps the game", async ({ open }) => {
  const route = "#/lessons/trapezium/black-moves-play";
  const page = await open(route);
  await playUntil(page, "white", page.locator(".step[data-solved=true]"));
  const end = await placement(page);
  await go(page, "#/lessons");
  await go(page, `${route}?board=&hints=off`);
  await page.locator(".step[data-solved=true]").waitFor();
  expect(await placement(page)).toBe(end);
});

test("the explorer keeps its study through a refused position, Back and another screen", async ({ open }) => {
  const page = await open("#/explorer");
  await tapMove(page, "A-2");
  await button(page, "Edit position").click();
  await page.getByRole("textbox").fill("4,5,6/1");
  await page.getByRole("textbox").fill("4,5,6/10");
  await button(page, "Done").click({ force: true });
  expect(await page.getByRole("textbox").inputValue()).toBe("4,5,6/10");
  await page.goBack();
  await eventually(() => query(page).line).toBe("1. A-2");
  await go(page, "#/lessons");
  await page.getByRole("heading", { name: "Lessons" }).waitFor();
  await go(page, "#/explorer");
  await eventually(() => query(page).line).toBe("1. A-2");
});

test("the explorer counts a blunder in a variation, and rings only the best moves", async ({ open }) => {
  const line = "1. A-2 5-9 2. 3-5 9-6 (2... 9-B 3. 1-4 B-8)";
  const page = await open(`#/explorer?${new URLSearchParams({ line })}`);
  await page
    .locator(".explorer-tally")
    .getByText(/White:.*1 blunder/)
    .waitFor();
  await go(page, "#/explorer?from=2,4,5/B+b");
  await point(page, "8").and(page.locator('[aria-label*="Black wins"]')).waitFor();
  const best = await page.locator(".hunt-picture .label.best").count();
  expect([best, await page.locator(".hunt-picture .label").count()]).toEqual([1, 3]);
});

test("only the learner's own work earns a tick, and a link holds the board", async ({ open }) => {
  const page = await open("#/lessons/battleship/pond");
  await tap(page, "a1 b2 c3 d4");
  await eventually(() => ticks(page)).toBe(1);
  const pupil = await open(await sharedLink(page));
  await pupil.locator(".step[data-solved=true]").waitFor();
  expect(await ticks(pupil)).toBe(0);

  await go(page, "#/lessons/front/black-moves");
  await tapMove(page, "8-7");
  await pupil.goto(await sharedLink(page));
  await pupil.locator(".board-actions .hunt-disc.white").waitFor();
  expect(await placement(pupil)).toBe("4,5,6/7");
});

test("hints off hides the method, and lasts through the contents", async ({ open }) => {
  const page = await open("#/lessons/no-miss/corners");
  const intro = () => page.locator(".step-intro").textContent();
  const told = await intro();
  await go(page, "#/lessons/no-miss/corners?hints=off");
  await eventually(async () => (await intro()).length).toBeLessThan(told.length);
  await link(page, "All lessons").click();
  await page.getByRole("link", { name: "Find the battleship" }).click();
  await page.locator(".step").waitFor();
  expect([query(page).hints, await button(page, "Hint").count()]).toEqual(["off", 0]);
});

test("the lessons' opponent makes the whole win last its twelve moves", async ({ open }) => {
  const page = await open("#/lessons/whole-win/win");
  await playUntil(page, "white", page.locator(".step[data-solved=true]"));
  expect(await page.locator(".step-feedback").textContent()).toContain("Trapped in 12 moves");
});

test("a worksheet names the kinds that it has no room for", async ({ open }) => {
  const page = await open("#/worksheet?kinds=sea-search,sea-sure,sea-salvo,hunt-trap,hunt-who&count=4");
  await page.getByText("left out: “Whose move?”").waitFor();
  await button(page, "Make it 6 problems").click();
  await eventually(() => page.locator(".problems li").count()).toBe(6);
});

test("on a small phone, what an action did is in view", async ({ open }) => {
  const page = await open("#/lessons/sea-rules/dots", SMALL_PHONE);
  await cell(page, "d3").tap();
  await expectInView(page.locator(".step-feedback").getByText("Not d3"));
  await go(page, "#/lessons/front/black-moves-play");
  await tapMove(page, "8-7");
  await expectInView(page.locator(".step-feedback").getByText("lets the win slip"));
  await go(page, "#/explorer?game=wolf-and-sheep-10");
  await expectInView(button(page, "Solve the board"));
});
