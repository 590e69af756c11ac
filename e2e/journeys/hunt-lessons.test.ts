import { expect } from "vitest";
import { parsePosition } from "../../src/hunt/notation/position.js";
import { button, eventually, expectAccessible, PHONE, test } from "../browser.js";
import { FRENCH, placement, playUntil, solution, tapMove } from "../hunt-player.js";

const solved = (page) => page.locator('.step[data-solved="true"]');
const feedback = (page) => page.locator(".step-feedback").textContent();

async function finishStep(page) {
  const position = parsePosition(FRENCH, await page.locator("[data-position]").getAttribute("data-position"));
  const { winner } = solution.value(position);
  if (await page.locator(".board-actions .hunt-disc.white").isVisible()) {
    await button(page, winner === "white" ? "White wins" : "Black wins").click();
    expect(await feedback(page)).toMatch(/^Right!/);
  } else await playUntil(page, winner, solved(page));
}

test("every lesson can be finished, and is remembered", async ({ open }) => {
  const page = await open("#/lessons/hunt-rules/moves", PHONE);
  const steps = [];
  while (!page.url().includes("practice")) {
    steps.push(page.url().split("lessons/")[1]);
    await finishStep(page);
    if (/^(hunt-rules\/moves|zugzwang\/white-moves|whole-win\/win)$/.test(steps.at(-1))) await expectAccessible(page);
    await page.getByRole("link", { name: "Next", exact: true }).click();
    await page.locator('.step[data-solved="false"]').waitFor();
  }
  expect(steps.length).toBe(35);
  await page.getByRole("link", { name: "All lessons" }).click();
  await page.reload();
  await eventually(() => page.getByText("Finished", { exact: true }).count()).toBe(9);
}, 180_000);

test("a wrong guess has to be played, a slip is explained, and the slip can be taken back after a reload", async ({
  open,
}) => {
  const page = await open("#/lessons/front/black-moves");
  await button(page, "White wins").click();
  await page.getByText("Now show it, or change your mind. Play White").waitFor();
  expect(await page.locator(".step").textContent()).not.toMatch(/Black wins\.|∞/);
  expect(await page.locator(".step-links .solved").count()).toBe(0);
  await page.getByRole("link", { name: "Skip", exact: true }).click();
  await button(page, "Hint").waitFor();
  await tapMove(page, "8-7");
  await eventually(() => placement(page)).toBe("4,5,9/7");
  await page.reload();
  expect(await feedback(page)).toMatch(/^8-7 lets the win slip\. White traps in 4 moves/);
  await button(page, "Back to the mistake").click();
  await button(page, "Hint").click();
  await page.getByRole("button", { name: /^B,.*suggested move 8-B/ }).waitFor();
});

test("with hints off, nothing is given away", async ({ open }) => {
  const page = await open("#/lessons/front/black-moves-play?hints=off");
  await tapMove(page, "8-7");
  await eventually(() => feedback(page)).toBe("Black to move.");
  expect(await button(page, "Hint").count()).toBe(0);
});

test("practice deals one position after another at its grade", async ({ open }) => {
  const page = await open("#/lessons/hunt-practice/medium");
  const seen = new Set();
  for (let round = 1; round <= 2; round++) {
    const start = await placement(page);
    seen.add(start);
    const moves = (solution.value(parsePosition(FRENCH, start, "white")).plies + 1) / 2;
    expect([3, 4, 5]).toContain(moves);
    await page.getByText(`can trap Black in ${moves} moves`).waitFor();
    await playUntil(page, "white", solved(page));
    await page.getByText(`Solved at this grade: ${round} of`).waitFor();
    await button(page, "Another position").click();
  }
  expect(seen.size).toBe(2);

  await page.getByRole("link", { name: "All lessons" }).click();
  await button(page, "Forget my progress").click();
  await button(page, "Forget it").click();
  await page.goBack();
  await page.getByText("Solved at this grade: 0 of").waitFor();
});

test("a worksheet's hunt problems differ, and their answers are the solver's", async ({ open }) => {
  const page = await open("#/worksheet?kinds=hunt-trap,hunt-escape,hunt-who&count=6");
  const answers = page.locator(".answers li");
  await answers.first().waitFor();
  const labels = await answers.getByRole("img").evaluateAll((all) => all.map((svg) => svg.ariaLabel));
  expect(new Set(labels).size).toBe(6);
  const [, white, black] = /White: (.*)\. Black: (.*)\./.exec(labels[2]);
  const { from, to } = solution.moves(parsePosition(FRENCH, `${white}/${black} b`))[0].move;
  expect(await answers.nth(2).textContent()).toContain(`Only ${from}-${to} saves Black.`);
  await expectAccessible(page);
});
