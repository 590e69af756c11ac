import { expect } from "vitest";
import { parseCell } from "../../src/sea/cells.js";
import { odds } from "../../src/sea/odds/odds.js";
import { singleShot } from "../../src/sea/position.js";
import { button, eventually, expectAccessible, heard, PHONE, seaCell, test } from "../browser.js";
import {
  cellsWith,
  gameKeyOn,
  myTurn,
  peek,
  placeAtRandom,
  recordOn,
  shoot,
  startGame,
  target,
} from "../sea-player.js";
import { store } from "../stored.js";

test("a classic game is played to its end through a reload, then reviewed and played again", async ({ open }) => {
  const page = await open("#/sea");
  await expectAccessible(page);
  await startGame(page, { level: "Commodore" });
  await placeAtRandom(page);
  await myTurn(page);
  const { decks, water } = await peek(page);
  expect(await cellsWith(page, "Their fleet", "ship")).toEqual([]);

  await button(page, "Odds").click();
  await page.getByText("1,855,545,978,831,780 layouts fit").waitFor();
  expect(await target(page, "a1").getAttribute("aria-label")).toBe("a1, 24%");
  await button(page, "Hint").click();
  await page.locator(".battle-advice").getByText("Admiral would shoot").waitFor();
  await page.getByText("the hint may not be the highest number").waitFor();
  expect(await cellsWith(page, "Their fleet", "suggested")).toHaveLength(1);
  await expectAccessible(page);
  await button(page, "Odds").click();

  await shoot(page, decks[0]);
  await eventually(() => heard(page)).toContain(`You: ${decks[0]} — hit.`);
  expect(await cellsWith(page, "Their fleet", "suggested")).toEqual([]);
  expect(await cellsWith(page, "Their fleet", "known to be empty")).not.toEqual([]);
  await target(page, decks[0]).click();
  await page.locator(".toast", { hasText: "has already been shot" }).waitFor();

  await shoot(page, water[0]);
  await myTurn(page);
  await eventually(() => heard(page)).toMatch(/Commodore: \w+ — miss/);
  const before = await recordOn(page);
  // Take back the computer's reply: after a reload it must make the same one.
  const cut = { ...before, events: before.events.slice(0, 4) };
  await store(page, { [gameKeyOn(page)]: cut });
  await page.reload();
  await myTurn(page);
  expect(await recordOn(page)).toEqual(before);

  for (const deck of decks.slice(1)) await shoot(page, deck);
  await eventually(() => page.locator(".end-card").innerText()).toMatch(
    /You win!.*ships? left to sink.*Shots\s+21.*\d+%.*Now try Admiral/s,
  );
  await expectAccessible(page);
  expect((await cellsWith(page, "Their fleet", "ship")).sort()).toEqual(decks.toSorted());

  await page.getByRole("link", { name: "Review" }).click();
  await page.getByText("20 hits in 21 shots").waitFor();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.getByRole("heading", { name: `2. ${water[0]} — miss` }).waitFor();
  const parts = (await page.locator(".review-luck").textContent()).replace("−", "-").match(/-?\d+\.\d/g);
  expect(Number(parts[0]) + Number(parts[1])).toBeCloseTo(20, 9);
  await expectAccessible(page);

  await page.getByRole("link", { name: "To the game" }).click();
  await button(page, "Rematch").click();
  await page.getByRole("heading", { name: "Place your fleet" }).waitFor();
  expect((await recordOn(page)).start).toEqual({ first: 1 });
});

test("the odds shown always belong to the position shown, however fast the shots come", async ({ open }) => {
  const page = await open("#/sea");
  await startGame(page);
  await placeAtRandom(page);
  await myTurn(page);
  const { decks } = await peek(page);
  await button(page, "Odds").click();
  await page.getByText("layouts fit").waitFor();
  const { rules } = await recordOn(page);
  const seen = await page.evaluate(
    (cells) =>
      new Promise((resolve) => {
        const pairs = [];
        const look = () => {
          const hits = document.querySelectorAll(
            ".board-box :is([aria-label*=', hit'], [aria-label*=', sunk'])",
          ).length;
          const layouts = /(\d[\d,]*) layouts/.exec(document.querySelector(".battle-advice").textContent)?.[1];
          if (layouts) pairs.push([hits, layouts]);
          if (layouts && hits === cells.length) resolve(pairs);
        };
        look();
        new MutationObserver(look).observe(document.querySelector(".battle"), {
          subtree: true,
          childList: true,
          characterData: true,
        });
        for (const [index, cell] of cells.entries())
          setTimeout(() => document.querySelector(`.board-box [data-cell="${cell}"]`).click(), 40 * index);
      }),
    decks.slice(0, 4).map((name) => parseCell(rules, name)),
  );
  for (const [hits, layouts] of new Map(seen.map((pair) => [pair.join(), pair])).values()) {
    const turns = decks
      .slice(0, hits)
      .map((name, index) => singleShot(parseCell(rules, name), index === 3 ? "sunk" : "hit"));
    expect(layouts).toBe(odds({ rules, turns }).layouts.toLocaleString("en"));
  }
});

test("a salvo game on a phone tells only totals, and keeps pencil marks and the aim", async ({ open }) => {
  const page = await open("#/sea", { ...PHONE, colorScheme: "dark" });
  await startGame(page, { rules: "salvo-3" });
  await placeAtRandom(page);
  await myTurn(page);
  const { decks, water } = await peek(page);
  const fire = async (cells) => {
    for (const cell of cells) await target(page, cell).tap();
    await button(page, "Fire 3/3").tap();
  };

  const first = [decks[0], water[0], water.at(-1)];
  await fire(first);
  await page.locator(".battle-salvos").getByText("2 misses, 1 hit").waitFor();
  expect((await cellsWith(page, "Their fleet", "result unknown, number 1")).sort()).toEqual(first.toSorted());

  await button(page, "Pencil").tap();
  await target(page, decks[0]).tap();
  await button(page, "Pencil").tap();
  await target(page, decks[1]).tap();
  await page.reload();
  expect(await button(page, "Fire 1/3").isDisabled()).toBe(true);
  expect(await cellsWith(page, "Their fleet", "pencilled in as a ship")).toEqual([decks[0]]);
  await expectAccessible(page);

  await fire(decks.slice(2, 4));
  const rest = [...decks.slice(4), water[1], water[2]];
  while (rest.length > 0) await fire(rest.splice(0, 3));
  await page.locator(".end-card").getByText("You win!").waitFor();
  expect(await cellsWith(page, "Their fleet", "result unknown")).toEqual([]);
  expect(await page.locator(".battle-salvos li").count()).toBe(8);
});

test("two friends share a device behind a cover, in Russian", async ({ open }) => {
  const page = await open("#/sea", { ...PHONE, locale: "ru" });
  await page.getByRole("radio", { name: "Друг рядом" }).check();
  await page.getByRole("textbox", { name: "Игрок 1" }).fill("<b>Аня</b>");
  await page.getByRole("combobox", { name: "Правила" }).selectOption("endgame-5");
  await button(page, "Начать партию").tap();
  const lift = async (words) => {
    await page.getByRole("heading", { name: words }).waitFor();
    expect(await page.locator(".sea-picture").count()).toBe(0);
    await button(page, "Показать моё поле").tap();
  };
  for (const name of ["<b>Аня</b>", "Игрок 2"]) {
    await lift(`${name}, ваша очередь расставлять флот`);
    await button(page, "Готово").tap();
  }
  await lift("Аня</b>, ваша очередь стрелять");
  const russian = (cell) => "абвгд"["abcde".indexOf(cell[0])] + cell[1];
  const [mine, theirs] = [await peek(page, 0), await peek(page, 1)];
  expect((await cellsWith(page, "Ваш флот", "корабль")).sort()).toEqual(mine.decks.map(russian).sort());

  await seaCell(page, "Флот соперника", russian(theirs.water.find((cell) => /^[a-e][1-5]$/.test(cell)))).tap();
  await button(page, "Передать ход").tap();
  await expectAccessible(page);
  await lift("Игрок 2, ваша очередь стрелять");
  await page.reload();
  await lift("Игрок 2, ваша очередь стрелять");
  await button(page, "Сдаться").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Сдаться" }).tap();
  await page.locator(".end-card").getByText("Побеждает <b>Аня</b>.Партия сдана.").waitFor();
});
