import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { button, eventually, expectAccessible, SMALL_PHONE, seaCell, test } from "../browser.js";

const sees = (page, text) => page.getByText(text).first().waitFor();

test("a pupil follows a brief, guesses a hidden ladder, saves the table and opens a board", async ({ open }) => {
  const page = await open("#/plans/ladders", SMALL_PHONE);
  expect(await page.getByRole("heading", { name: "Answers" }).count()).toBe(0);
  await page.getByRole("link", { name: "Guess the ladders" }).click();
  await page.getByRole("combobox", { name: "Your guess. Rows: 6" }).selectOption("win");
  await page.reload();
  await button(page, "Check. Rows: 6").click();
  await sees(page, "✗ not win");
  await sees(page, "Tap an answer");
  await expectAccessible(page);

  await button(page, "Save as CSV").click();
  const saving = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button").last().click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain(
    "Rows,Hounds: 3\r\n2,4\r\n3,\r\n4,\r\n5,\r\n6,lose",
  );

  await page.reload();
  await page.getByRole("button", { name: "lose" }).click();
  await page.getByRole("link", { name: "See the best moves" }).click();
  await eventually(() => page.url()).toContain("#/explorer?game=ladder%3A6");
  await page.goBack();
  await button(page, "Check. Rows: 7").waitFor();
});

test("a case past the budget says so, and a table can be stopped", async ({ open }) => {
  const page = await open("#/tables?ask=chess&files=12&ranks=4,16&sheep=1,6");
  await page.getByRole("button", { name: "too big" }).first().click();
  await sees(page, "too long to work out here");
  await page.goto(page.url().replace(/#.*/, "#/tables?ask=fleets&size=9-20&longest=99"));
  await sees(page, "too much or too little");
  await button(page, "Stop").click();
  await button(page, "Go on").waitFor();
});

test("every plan opens, and names each lesson and worksheet that it links to", async ({ open }) => {
  const page = await open("#/plans", SMALL_PHONE);
  await page.locator(".plan-cards").first().waitFor();
  const plans = await page
    .locator(".plan-cards a")
    .evaluateAll((all) => all.map((a) => [a.href, a.firstChild.textContent]));
  expect(plans).toHaveLength(11);
  for (const [address, name] of plans) {
    await page.goto(address);
    await page.getByRole("heading", { name, level: 1 }).waitFor();
  }
  await expectAccessible(page);
});

test("the lesson on odds counts layouts by hand, and checks by trials", async ({ open }) => {
  const page = await open("#/lessons/odds/two");
  const draw = async (cells) => {
    for (const cell of cells.split(" ")) await seaCell(page, "Lesson board", cell).press("Enter");
  };
  await draw("a1 b1 b2 c2");
  await sees(page, "That is no layout");
  for (const one of ["a1 b1", "b1 c1"]) for (const other of ["a3 b3", "b3 c3"]) await draw(`${one} ${other}`);
  await draw("a3 b3 a1 b1");
  await sees(page, "You have that one already");
  for (const one of ["a1 a2", "a2 a3"]) for (const other of ["c1 c2", "c2 c3"]) await draw(`${one} ${other}`);
  await sees(page, "Each outer cell is in 4 of them, and the middle in 0");
  await expectAccessible(page);

  await page.goto(page.url().replace(/#.*/, "#/lessons/odds/trials"));
  for (const size of ["10", "100", "1,000"]) await button(page, size).click();
  await sees(page, "The largest error");
  await sees(page, "Trials come near the count");
});
