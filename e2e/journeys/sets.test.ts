import { expect } from "vitest";
import { puzzleFromCode, solvePuzzle } from "../../src/solitaire/index.js";
import { pack } from "../../src/web/kit/share/packed.js";
import {
  button,
  doubleTap,
  downloaded,
  eventually,
  expectAccessible,
  expectInView,
  SMALL_PHONE,
  test,
} from "../browser.js";
import { playUntil, tapMove } from "../hunt-player.js";
import { keeping, storedIn, storedKeys } from "../stored.js";

const WORDS = '=1+1 <img src=x onerror=alert(1)> "Где"; он?';
const POND = { width: 4, height: 4, fleet: [4] };
const PROBLEMS = [
  { task: "sure-cell", question: WORDS, rules: "endgame-5" },
  { task: "no-miss", rules: { width: 4, height: 1, fleet: [2, 1] } },
  { task: "hit-in", shots: 4, rules: POND },
  { task: "who-wins", position: "4,5,6/8 b" },
  { task: "win", side: "white", position: "4,5,6/7 w" },
];
const fileOf = (problems, more) => JSON.stringify({ kletka: "problems", version: 1, title: "7Б", problems, ...more });
const packed = (problems) => pack(fileOf(problems));

/** Options for `open`, for a browser that keeps these files as its sets. */
const keepingSets = (files) =>
  keeping(Object.fromEntries(Object.entries(files).map(([id, text]) => [`problem-set:${id}`, text])));

const link = (page, name) => page.locator("main").getByRole("link", { name, exact: true });
const sharedLink = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();
const feedback = (page, text) => page.locator(".step-feedback").getByText(text);

async function tap(page, names) {
  for (const name of names.split(" "))
    await page.dispatchEvent(`[aria-label="${name}"], [aria-label^="${name},"]`, "click");
}

async function next(page, number) {
  await link(page, "Next").click();
  await page.getByRole("heading", { name: number ? `Problem ${number}` : "Solved" }).waitFor();
}

test("a teacher makes problems in the adviser and the explorer, and is warned of bad ones", async ({ open }) => {
  const page = await open(`#/adviser?${new URLSearchParams({ rules: JSON.stringify(POND) })}`, SMALL_PHONE);
  await link(page, "Make a problem").click();
  await page.getByText("This problem has no answer. Any shot may miss.").waitFor();
  await page.getByLabel("What the page checks").selectOption("hit-in");
  await page.getByText("This problem has an answer.").waitFor();
  const shots = page.getByRole("spinbutton", { name: "Shots allowed" });
  expect(await shots.inputValue()).toBe("4");
  await button(page, "Shots allowed: one less").click();
  await page.getByText("This problem has no answer. It takes 4 shots").waitFor();
  await button(page, "Shots allowed: one more").click();
  await page.getByLabel("Your question").fill(WORDS);
  await page.reload();
  await page.getByText("This problem has an answer.").waitFor();
  await page.getByLabel("Title of the new set").fill("Friday");
  await expectAccessible(page);
  await doubleTap(button(page, "Add it to the set"));
  await page.getByText(WORDS).waitFor();
  const setAddress = page.url();

  await page.goto(setAddress.replace(/#.*/, "#/explorer?from=5,7,9/B+w"));
  await link(page, "Make a problem").click();
  await page.getByText("This problem is too easy").waitFor();
  await button(page, "Add it to the set").click();
  await page.getByRole("heading", { name: "Problem 2" }).waitFor();
  await page.goBack();
  await link(page, "Make a problem").click();
  await page.getByText("The set already has this position").waitFor();

  await page.goto(setAddress);
  await button(page, "Move it up").last().click();
  await expectAccessible(page);
  const { name, text } = await downloaded(page, () => button(page, "Save as a file").click());
  expect([name, JSON.parse(text).problems]).toMatchObject([
    "Friday.json",
    [
      { task: "who-wins", position: "5,7,9/B w" },
      { task: "hit-in", shots: 4, question: WORDS },
    ],
  ]);
  await button(page, "Share this problem").last().click();
  const picture = await downloaded(page, () => button(page, "Save the picture (SVG)").click());
  const parse = (svg) => [
    ...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text, img, parsererror"),
  ];
  const shown = await page.evaluate(
    `(${parse})(${JSON.stringify(picture.text)}).map((each) => each.textContent).join(" ")`,
  );
  expect(shown).toContain(WORDS);
});

test("a pupil solves a set with nothing given away, and the results reach the teacher", async ({ open }) => {
  const teacher = await open("#/sets/friday", keepingSets({ friday: fileOf(PROBLEMS) }));
  await teacher.getByLabel("Title").fill("Friday");
  await button(teacher, "Share").click();
  const homework = await sharedLink(teacher);
  await teacher.keyboard.press("Escape");

  const page = await open(homework, SMALL_PHONE);
  await page.getByText(WORDS).waitFor();
  expect(await page.locator("main").innerHTML()).not.toMatch(/\d%|Hint|Why\?/);
  await tap(page, "c3");
  await expectInView(feedback(page, "c3 may miss"));
  await tap(page, "a1");
  await page.getByText("Why?").click();
  await page.getByText("Any of these is sure: a1 e1 a5 e5.").waitFor();
  await expectAccessible(page);
  await next(page, 2);
  await tap(page, "a1");
  await page.reload();
  await feedback(page, "Go on").waitFor();
  await tap(page, `d1 ${(await feedback(page, "sunk").count()) ? "c1" : "b1"}`);
  await next(page, 3);
  await tap(page, "a1 b2 c3 d4 a2");
  await feedback(page, "only 4 may be").waitFor();
  await tap(page, "a2");
  await button(page, "Fire").click();
  await next(page, 4);
  await button(page, "White wins").click();
  await link(page, "Skip").click();
  await playUntil(page, "white", page.locator(".step[data-solved=true]"));
  await next(page);
  await page.getByLabel("Your name").fill("=Аня");
  await expectAccessible(page);
  const [result, code] = [await sharedLink(page), await page.locator(".result-code").textContent()];

  // The set has moved on since it was handed out, and the link is opened twice.
  await button(teacher, "Move it down").first().click();
  for (const _ of [1, 2]) {
    await teacher.goto(result);
    await teacher.waitForURL(/show=results/);
  }
  await teacher.getByLabel("Pupil", { exact: true }).fill("Ben");
  await teacher.getByLabel("Code or link").fill(code.slice(1));
  await teacher.keyboard.press("Enter");
  await teacher.getByText("This code is mistyped").waitFor();
  await teacher.getByLabel("Code or link").fill(code.toLowerCase());
  await teacher.keyboard.press("Enter");
  await eventually(() => teacher.locator("tbody tr").allTextContents()).toEqual(["=Аня+±+−+4", "Ben+±+−+4"]);
  await expectAccessible(teacher);
  await button(teacher, "Save for a spreadsheet (CSV)").click();
  const { text } = await downloaded(teacher, () => button(teacher, "Save the file").click());
  expect(text).toContain(`"Problem 2. ${WORDS.replaceAll('"', '""')}"`);
  expect(text).toContain("\r\n'=Аня,4,solved,solved after a mistake,solved,tried,solved\r\n");

  await teacher.evaluate(() => location.assign("#/open"));
  await teacher.getByLabel("Link or code").fill(code);
  await teacher.keyboard.press("Enter");
  await teacher.getByLabel("Whose result is it?").fill("Clara");
  await teacher.keyboard.press("Enter");
  await teacher.getByRole("rowheader", { name: "Clara" }).waitFor();

  await page.goto(result);
  await page.getByText("fits no set in this browser").waitFor();
});

test("a puzzle goes from its editor into a set, and is checked there", async ({ open }) => {
  const page = await open("#/solitaire/edit?p=321-3021-2121-l15");
  await link(page, "Make a problem").click();
  await page.getByText("This problem has an answer.").waitFor();
  await button(page, "Add it to the set").click();
  await link(page, "Try it as a pupil").click();
  await page.getByRole("radio", { name: "Ship" }).check();
  expect(await button(page, "Hint").count()).toBe(0);
  const [grid] = solvePuzzle(puzzleFromCode("321-3021-2121-l15")).grids;
  const ships = [...grid.join("")].flatMap((sign, at) => (sign === "#" ? `${"abcd"[at % 4]}${1 + (at >> 2)}` : []));
  await tap(page, ships.slice(1).join(" "));
  await feedback(page, "Right!").waitFor();
});

test("a damaged or newer set is reported and left untouched, and a large one offers its file", async ({ open }) => {
  const noise = (seed) =>
    Array.from({ length: 300 }, (_, at) => String.fromCharCode(0x4e00 + ((seed + at) ** 3 % 9973))).join("");
  const large = [1, 2, 3, 4, 5].map((shots) => ({ task: "hit-in", shots, rules: POND, question: noise(400 * shots) }));
  const files = { cut: fileOf(PROBLEMS).slice(0, 90), newer: fileOf(PROBLEMS, { version: 2 }), large: fileOf(large) };
  const page = await open("#/sets", keepingSets(files));
  await page.getByText("has version 2").waitFor();
  expect(await page.getByText("left untouched").count()).toBe(2);
  await button(page, "Open a set").click();
  await page.getByRole("textbox").fill(files.newer);
  await button(page, "Open").click();
  await page.getByRole("dialog").getByText("has version 2").waitFor();
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "5 problems" }).click();
  await button(page, "Share").click();
  const offer = page.getByRole("dialog").getByText("too large for a QR code");
  const { text } = await downloaded(page, () => button(offer, "Save as a file").click());
  expect(JSON.parse(text)).toMatchObject({ id: "large", problems: large });
  await page.goto((await sharedLink(page)).slice(0, -40));
  await page.getByText("damaged or cut short").waitFor();
  const stored = await storedIn(page);
  expect(stored).toMatchObject({ "problem-set:cut": files.cut, "problem-set:newer": files.newer });
});

test("a worksheet takes own problems, and its homework link has no answers", async ({ open }) => {
  const page = await open(`#/worksheet?kinds=sea-sure&count=4&difficulty=easy&set=${packed(PROBLEMS)}`);
  await eventually(() => page.locator(".answers li").count()).toBe(PROBLEMS.length + 4);
  expect(await page.locator(".problems li").first().textContent()).toContain(WORDS);
  expect(await page.locator(".answers li").nth(2).textContent()).toMatch(/It takes 4 shots.*share no cell/s);
  await page.goto(await page.locator(".problems .sheet-code").getAttribute("data-url"));
  await eventually(() => page.locator(".answers").count()).toBe(0);
  await eventually(() => page.locator(".problems li").count()).toBe(PROBLEMS.length + 4);
});

test("a bare view fits a frame, stores nothing, and checks its problem", async ({ open }) => {
  const page = await open("#/explorer?from=4,5,6/8+b");
  await button(page, "Share").click();
  await page.getByText("Put it in a blog").click();
  const position = await page.getByLabel("HTML for a frame").inputValue();
  const problem = position.replace(/#[^"]*/, `#/embed?set=${packed(PROBLEMS)}&n=4&lang=ru`);
  const storedBefore = await storedKeys(page);
  const blog = new URL("/blog.html", page.url()).href;
  await page.route(blog, (route) => route.fulfill({ contentType: "text/html", body: position + problem }));
  await page.goto(blog);

  const [still, live] = [0, 1].map((index) => page.frameLocator("iframe").nth(index));
  await expectInView(still.getByRole("img", { name: "White: 4, 5, 6. Black: 8." }));
  expect(await still.getByRole("banner").count()).toBe(0);
  await tapMove(live, "8-B");
  await button(live, "Чёрные").click();
  await expectInView(live.getByText("Теперь докажите это"));
  await expectInView(live.locator(".hunt-board"));
  expect(await storedKeys(page)).toEqual(storedBefore);
});
