import { expect } from "vitest";
import { fixture } from "../../src/testing/fixtures.js";
import { TWIN_SHOTS, twinGames } from "../../src/testing/twin-games.js";
import { button, expectAccessible, SMALL_PHONE, seaCell, test } from "../browser.js";
import { cellsWith, myTurn, peek, placeAtRandom, recordOn, shoot, startGame } from "../sea-player.js";
import { store } from "../stored.js";

const list = (page) => page.getByRole("combobox", { name: "Rules" });
const chosen = (page) => list(page).locator("option:checked").textContent();
const reply = (page, name) => page.getByRole("radio", { name, exact: true }).check();

test("a family answers the questions, names its rules, and shares them by link", async ({ open }) => {
  const page = await open("#/sea");
  await list(page).selectOption("gamepigeon-10");
  expect(await chosen(page)).toBe("GamePigeon 10×10");
  await button(page, "Edit").click();
  await reply(page, "The same as for a hit");
  await reply(page, "One for each of my ships afloat");
  await page.getByRole("alert").getByText("give the sinking away").waitFor();
  expect(await button(page, "Use these rules").isDisabled()).toBe(true);
  await reply(page, "Several, the same every turn");
  await reply(page, "Shot by shot");
  await reply(page, "“Hit” and its size");
  await page.locator(".rules-example").getByText("miss, hit (2), hit (2)").waitFor();
  await page.getByRole("textbox", { name: "A name" }).fill("<Grandad>");

  await page.keyboard.press("Escape");
  await page.reload();
  await page.getByText("Your changes are kept").waitFor();
  await button(page, "Edit").click();
  await page.getByRole("spinbutton", { name: "Width" }).fill("11");
  await button(page, "Use these rules").click({ delay: 100 });
  await button(page, "Share these rules").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const friend = await open(link, SMALL_PHONE);
  await store(friend, { "sea-family-rules": fixture("v2/family-rules") });
  for (const _ of [1, 2]) {
    await friend.goto("about:blank");
    await friend.goto(link);
    await friend.getByText("Nobody says “sunk”").first().waitFor();
    await button(friend, "Keep and use").tap();
    await friend.getByRole("dialog").waitFor({ state: "detached" });
  }
  const own = await list(friend).locator("optgroup[label='Your own rules'] option").allTextContents();
  expect([own, await chosen(friend)]).toEqual([["<Grandad>", "<Grandad> (2)"], "<Grandad> (2)"]);
  await expectAccessible(friend);
  await button(friend, "Start the game").tap();
  await button(friend, "Ready").waitFor();
  const { rules } = await recordOn(friend);
  expect(rules).toMatchObject({ width: 11, salvo: 3, tellSunk: false, tellHitSize: true, tellEachShot: true });
});

test("new rules with no name do not replace the last such rules", async ({ open }) => {
  const page = await open("#/sea");
  for (const answer of ["The same as for a hit", "“Hit” and its size"]) {
    await list(page).selectOption("gamepigeon-8");
    await button(page, "Edit").click();
    await reply(page, answer);
    await button(page, "Use these rules").click();
    await button(page, "Share these rules").waitFor();
  }
  await list(page).selectOption({ label: "Earlier rules" });
  await page.getByText("Nobody says “sunk”").waitFor();
});

test("a swipe over the editor's board scrolls it, and blocks no cell", async ({ open }) => {
  const page = await open("#/sea", SMALL_PHONE);
  await button(page, "Edit").tap();
  const cell = seaCell(page, "Board", "e5");
  await cell.scrollIntoViewIfNeeded();
  const { x, y } = await cell.boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const step of [0, 1, 2, 3, 4]) {
    const touchPoints = step < 4 ? [{ x: x + 5, y: y + 5 + 40 * step }] : [];
    await touch.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : step < 4 ? "touchMove" : "touchEnd",
      touchPoints,
    });
  }
  await expect.poll(async () => (await cell.boundingBox()).y).toBeGreaterThan(y + 40);
  expect(await cellsWith(page, "Board", "not part")).toEqual([]);
});

test("in a silent game nothing on the shooter's side tells a sinking, and named hits stay on the board", async ({
  open,
}) => {
  const page = await open("#/sea");
  await startGame(page, { rules: "silent" });
  await placeAtRandom(page);
  await myTurn(page);
  const { ships } = await peek(page);
  for (const cell of [...ships[0], ...ships.at(-1)]) await shoot(page, cell);
  const side = page.locator(".board-column");
  await side.getByText("Hits: 5 of 20").waitFor();
  expect((await side.innerHTML()) + (await page.locator(".battle-status").innerHTML())).not.toMatch(/sunk|wreck/i);

  await page.getByRole("link", { name: "Sea Battle" }).first().click();
  await startGame(page, { rules: "hasbro-named" });
  await placeAtRandom(page);
  await myTurn(page);
  const [deck] = (await peek(page)).ships[0];
  await shoot(page, deck);
  expect(await cellsWith(page, "Their fleet", "hit, size 5")).toEqual([deck]);
});

test("the adviser takes an answer to each shot, and totals with the sizes hit", async ({ open }) => {
  const recorded = async (changes, give) => {
    const rules = JSON.stringify({ width: 5, height: 4, fleet: [3, 2], salvo: 2, tellHitSize: true, ...changes });
    const page = await open(`#/adviser?${new URLSearchParams({ rules })}`, SMALL_PHONE);
    await page.getByText("The answer to").waitFor();
    await give(page);
    await expectAccessible(page);
    await page.getByRole("button", { name: /^Record/ }).tap();
    await page.getByRole("button", { name: /hit \(3\)/ }).waitFor();
    return (await recordOn(page)).events[0];
  };
  const listed = await recorded({ tellEachShot: true }, (page) =>
    page.locator(".adviser-shot select").last().selectOption("hit3"),
  );
  expect(listed.each).toEqual([{ outcome: "miss" }, { outcome: "hit", size: 3 }]);
  const totals = await recorded({}, async (page) => {
    await page.getByRole("spinbutton", { name: "Hits" }).press("ArrowUp");
    await page.getByRole("combobox", { name: "size for hit 1" }).selectOption("3");
  });
  expect(totals).toMatchObject({ miss: 1, hit: 1, sunk: 0, hitSizes: [3] });
});

/** Notes every tone and buzz. */
function listen() {
  window.felt = [];
  navigator.vibrate = (pattern) => window.felt.push(`buzz ${pattern}`);
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    window.felt.push(`tone ${value}`);
    return setValueAtTime.call(this, value, time);
  };
}

test("a silent game looks, sounds and feels the same, whether or not ships have sunk", async ({ open }) => {
  const perceived = async (record) => {
    const page = await open("#/games", { init: listen, reducedMotion: "no-preference" });
    await store(page, { "game:twin": record });
    await page.goto(page.url().replace("games", "sea/twin"));
    for (const [index, cell] of TWIN_SHOTS.slice(0, 3).entries()) {
      await shoot(page, cell);
      await page.waitForFunction((count) => window.felt.filter((cue) => cue.startsWith("buzz")).length > count, index);
    }
    const [markup, felt] = await page.evaluate(() => [document.body.innerHTML + document.title, window.felt]);
    return { markup: markup.replace(/<div class="tap-shield".*?<\/div>/, ""), felt };
  };
  const [[sunk, afloat], [told]] = [twinGames({ tellSunk: false }), twinGames({})];
  const silent = await perceived(sunk);
  expect(silent.felt.join()).toContain("tone");
  expect(await perceived(afloat)).toEqual(silent);
  expect((await perceived(told)).felt).not.toEqual(silent.felt);
});
