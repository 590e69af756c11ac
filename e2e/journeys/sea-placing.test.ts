import { expect } from "vitest";
import { button, downloaded, eventually, expectAccessible, PHONE, seaCell, test } from "../browser.js";
import { cellsWith, emptyBoard, myTurn, placeAtRandom, recordOn, shoot, startGame } from "../sea-player.js";

const own = (page, name) => seaCell(page, "Your fleet", name);
const expectShips = (page, cells) =>
  eventually(async () => (await cellsWith(page, "Your fleet", ", ship")).sort().join(" ")).toBe(cells);

test("ships are placed by click, by drag and by keyboard, and an illegal spot says why", async ({ open }) => {
  const page = await open("#/sea");
  await startGame(page);
  await emptyBoard(page);
  await own(page, "i1").click();
  await expectShips(page, "g1 h1 i1 j1");
  await own(page, "d2").hover();
  await page.locator(".placer-help").getByText("touches the ship at g1 h1 i1 j1 at a corner").waitFor();
  await own(page, "d2").click();
  await expectShips(page, "g1 h1 i1 j1");
  await expectAccessible(page);

  await own(page, "h1").dragTo(own(page, "b3"));
  await expectShips(page, "a3 b3 c3 d3");
  await own(page, "a3").click();
  await own(page, "a3").click();
  await expectShips(page, "a3 a4 a5 a6");
  await button(page, "Take back").click();
  await page.getByRole("button", { name: "Ship of 2 cells" }).dragTo(own(page, "e5"));
  await expectShips(page, "e5 f5");

  await own(page, "a1").focus();
  for (const key of ["ArrowDown", "r", "Enter"]) await page.keyboard.press(key);
  await expectShips(page, "a2 a3 e5 f5");
  await page.reload();
  await expectShips(page, "a2 a3 e5 f5");
  await own(page, "e5").press("Delete");
  await expectShips(page, "a2 a3");
  expect(await button(page, "Ready").count()).toBe(0);
});

test("a finger drags a ship", async ({ open }) => {
  const page = await open("#/sea", PHONE);
  await startGame(page);
  await emptyBoard(page);
  await own(page, "a1").tap();
  await expectShips(page, "a1 b1 c1 d1");
  const session = await page.context().newCDPSession(page);
  for (const [type, name] of [
    ["touchStart", "a1"],
    ["touchMove", "b3"],
    ["touchMove", "c6"],
  ]) {
    const { x, y } = await own(page, name).boundingBox();
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 10, y: y + 10 }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expectShips(page, "c6 d6 e6 f6");
});

test("the editor makes rules, and refuses a fleet that cannot fit", async ({ open }) => {
  const page = await open("#/sea");
  await button(page, "Edit").click();
  const type = async (name, text) => {
    await page.getByRole("spinbutton", { name }).fill(text);
    await page.keyboard.press("Tab");
  };
  await type("Width", "3");
  await page.getByText("The fleet does not fit on this board.").waitFor();
  expect(await button(page, "Use these rules").isDisabled()).toBe(true);
  await type("Width", "9");
  await seaCell(page, "Board", "a1").dragTo(seaCell(page, "Board", "c1"));
  await type("Ship of 3 cells", "0");
  await button(page, "New ship").click();
  for (const cell of ["a1", "c2"]) await seaCell(page, "Shape of the ship", cell).click();
  await page.getByText("must be joined by their sides").waitFor();
  await seaCell(page, "Shape of the ship", "b1").click();
  await button(page, "Add this shape").click();
  await page.getByRole("radio", { name: "At corners" }).check();
  await page.getByText("Rules file", { exact: true }).click();
  await expectAccessible(page);
  const file = await downloaded(page, () => button(page, "Save as a file").click());
  await button(page, "Use these rules").click();
  await button(page, "Start the game").click();
  await placeAtRandom(page);
  await myTurn(page);
  const { rules } = await recordOn(page);
  expect(rules).toMatchObject({ width: 9, blocked: ["a1", "b1", "c1"], touching: "corners" });
  expect(rules.fleet).toEqual([4, 2, 2, 2, 1, 1, 1, 1, ["##.", "..#"]]);
  expect(JSON.parse(file.text)).toEqual(rules);
});

test("a 26×26 board from a UTF-16 file zooms to a finger's size on a phone", async ({ open }) => {
  const page = await open("#/sea", PHONE);
  await button(page, "Edit").tap();
  const buffer = Buffer.from('\ufeff{"width": 26, "height": 26, "fleet": [5, 3, 2]}', "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "big.json", mimeType: "text/plain", buffer });
  await seaCell(page, "Board", "z26").waitFor();
  await button(page, "Use these rules").tap();
  await startGame(page, { rules: "custom" });
  await placeAtRandom(page);
  await myTurn(page);
  await button(page, "Zoom in").first().tap();
  expect((await seaCell(page, "Their fleet", "z26").boundingBox()).width).toBeGreaterThan(30);
  await shoot(page, "z26");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
