import { expect } from "vitest";
import { createPuzzle, solvePuzzle } from "../../src/solitaire/index.js";
import { freshServer } from "../../src/testing/server.js";
import { accepted } from "../../src/testing/server-process.js";
import { openRoom } from "../../src/testing/server-rooms.js";
import { pack } from "../../src/web/kit/share/packed.js";
import { button, eventually, expectAccessible, SMALL_PHONE, seaCell, test } from "../browser.js";
import { keeping } from "../stored.js";

const sureCell = (position) => ({ task: "sure-cell", rules: "endgame-5", position });
const fileOf = (problems, more) => JSON.stringify({ kletka: "problems", version: 1, problems, ...more });
const keepingSets = (files) =>
  keeping(Object.fromEntries(Object.entries(files).map(([id, text]) => [`problem-set:${id}`, text])));

const go = (page, route) => page.goto(page.url().replace(/#.*/, route));
const tap = (page, name) => seaCell(page, "board", name).dispatchEvent("click");

/** Each table's rows, with a letter for each problem. */
const grids = (host) =>
  host.locator(".progress-grid tbody").evaluateAll((tables) =>
    tables.map(({ rows }) =>
      [...rows]
        .map(
          ({ cells: [name, ...cells] }) =>
            `${name.textContent} ${cells
              .slice(0, -1)
              .map(({ className }) => className[0] ?? ".")
              .join("")}`,
        )
        .join(", "),
    ),
  );

test("the host sees each pupil's work on each set and lesson as it is done", async ({ open }) => {
  const server = await freshServer();
  const room = await openRoom(server, { game: "sea" }, ["Ben"]);
  const sets = { one: fileOf([sureCell(""), sureCell("c3 miss")]), two: fileOf([sureCell(""), sureCell("b2 miss")]) };
  const host = await open(`${server.url}#/rooms/${(await accepted(room.host.post("pass"))).pass}`, keepingSets(sets));
  await button(host, "Take the seat").click();
  await host.getByRole("radio", { name: "Classwork" }).check();

  // Before joining, the pupil solves one step, and looks at one in which the computer moves first.
  const pupil = await open(`${server.url}#/lessons/trapezium/black-moves`, SMALL_PHONE);
  await button(pupil, "White wins").click();
  await pupil.getByRole("link", { name: "Next", exact: true }).click();
  await pupil.locator(".movable").first().waitFor();
  await go(pupil, `#/rooms/${room.code}`);
  await pupil.getByLabel("Your name").fill("Ann");
  await pupil.keyboard.press("Enter");
  await host.getByRole("combobox", { name: "Lesson" }).selectOption("trapezium");
  await button(host, "Set this lesson").click();
  await eventually(() => grids(host)).toEqual(["Ann s..., Ben ...."]);

  const setForRoom = async (id, change) => {
    await go(host, `#/sets/${id}`);
    await change?.();
    await button(host, "Share").click();
    const link = await host.getByRole("textbox", { name: "Link" }).inputValue();
    await host.getByRole("button", { name: /^Set for the room/ }).click();
    await pupil.waitForURL((url) => url.href.endsWith(link.split("?")[1]));
    await pupil.locator(".step").waitFor();
  };
  await setForRoom("one");
  await eventually(() => grids(host)).toEqual(["Ann .., Ben ..", "Ann s..., Ben ...."]);
  await tap(pupil, "b2");
  await eventually(async () => (await grids(host))[0]).toBe("Ann t., Ben ..");
  await tap(pupil, "a1");
  await eventually(async () => (await grids(host))[0]).toBe("Ann s., Ben ..");

  await setForRoom("two");
  expect(await pupil.locator(".step").getAttribute("data-solved")).toBe("false");
  await eventually(() => grids(host)).toEqual(["Ann .., Ben ..", "Ann s., Ben ..", "Ann s..., Ben ...."]);
  await setForRoom("one", () => button(host, "Move it down").first().click());
  await eventually(() => grids(host)).toEqual(["Ann .s, Ben ..", "Ann .., Ben ..", "Ann s..., Ben ...."]);
  await expectAccessible(host);
});

test("results outlast a change of task, a link that names no set asks, and a draft stays with its position", async ({
  open,
}) => {
  const problems = [sureCell("")];
  const sets = { a: fileOf(problems, { title: "6A" }), b: fileOf(problems, { title: "6B" }) };
  const page = await open(`#/solve?set=${pack(sets.a)}`, { ...SMALL_PHONE, ...keepingSets(sets) });
  const handIn = async (cell) => {
    await go(page, `#/solve/1?set=${pack(sets.a)}`);
    await tap(page, cell);
    await page.locator(".step-feedback:is(.good, .warning)").getByText(cell).waitFor();
    await page.getByRole("link", { name: "Hand in" }).click();
    await page.getByLabel("Your name").fill("Ann");
    return page.getByRole("textbox", { name: "Link" }).inputValue();
  };
  const links = [await handIn("b2"), await handIn("a1")];
  for (const link of links.toReversed()) {
    await page.goto(link);
    await button(page, "6A").press("Enter");
    await page.waitForURL(/sets\/a\?show=results/);
  }
  const rows = () => page.locator("tbody tr").allTextContents();
  await eventually(rows).toEqual(["Ann earlier hand-in−0", "Ann later hand-in±1"]);

  await page.getByRole("radio", { name: "Problems" }).check();
  await page.getByRole("link", { name: "Change the problem" }).click();
  await page.getByLabel("What the page checks").selectOption("no-miss");
  await page.getByText("The 2 results for the old one will stay").waitFor();
  await page.getByText("This problem has an answer.").waitFor();
  await button(page, "Save").click();
  await page.getByRole("radio", { name: "Results" }).check();
  await page.getByRole("columnheader", { name: "old 1" }).waitFor();
  expect(await rows()).toEqual(["Ann earlier hand-in−0", "Ann later hand-in±1"]);
  await expectAccessible(page);

  await go(page, "#/sets/new?game=french-military");
  await page.getByLabel("Your question").fill("Who is");
  await go(page, "#/sets/new?game=bear");
  await button(page, "Use the question that I left unfinished").waitFor();
  expect(await page.getByLabel("Your question").inputValue()).toBe("");
});

test("a class races on puzzles, through a reload, and the projector ranks it", async ({ open }) => {
  const server = await freshServer();
  const room = await openRoom(server, { game: "sea" }, ["Ben"]);
  const host = await open(`${server.url}#/rooms/${(await accepted(room.host.post("pass"))).pass}`);
  await button(host, "Take the seat").click();
  const pupil = await open(`${server.url}#/rooms/${room.code}`, SMALL_PHONE);
  await pupil.getByLabel("Your name").fill("Ann");
  await pupil.keyboard.press("Enter");
  await host.getByRole("radio", { name: "Classwork" }).check();
  await host.getByText("Puzzle race").click();
  await host.getByRole("radio", { name: "2", exact: true }).check();
  await button(host, "Start the race").click();
  await button(host, "Stop the race").waitFor();
  await expectAccessible(host);
  await go(host, `#/projector/${room.id}`);

  const { problems } = (await room.players.Ben.view()).race;
  for (const [index, { puzzle }] of problems.entries()) {
    await pupil.getByRole("heading", { name: `Puzzle ${index + 1} of 2` }).waitFor();
    await pupil.getByRole("radio", { name: "Ship" }).check();
    const [grid] = solvePuzzle(createPuzzle(puzzle)).grids;
    const clues = createPuzzle(puzzle).clues.join("");
    for (const [at, sign] of [...grid.join("")].entries())
      if (sign === "#" && clues[at] === ".")
        await seaCell(pupil, "puzzle", `${"abcdef"[at % 6]}${1 + Math.floor(at / 6)}`).dispatchEvent("click");
    if (index > 0) continue;
    await host.getByRole("listitem").filter({ hasText: "Ann" }).getByText("1 of 2").waitFor();
    await pupil.reload();
    await pupil.locator(".step").waitFor();
    await expectAccessible(pupil);
  }
  await pupil.getByText("Your place: 1.").waitFor();
  await eventually(() => host.locator(".runners li").allTextContents()).toEqual([
    expect.stringMatching(/^1Ann\d+:\d\d\.\d$/),
    "Ben0 of 2",
  ]);
  await expectAccessible(host);
});
