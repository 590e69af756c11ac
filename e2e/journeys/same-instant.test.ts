// The player acts between a drawing and the next frame. A slow device leaves time for that.
import { expect } from "vitest";
import { TOUR_STORAGE } from "../board-screens.js";
import { button, eventually, seaCell, test } from "../browser.js";
import { placement, tapMove } from "../hunt-player.js";
import { cellsWith, myTurn, recordOn, startGame } from "../sea-player.js";

const PUZZLE = "#/solitaire?p=3211-21103-01402-25";

const eventsOn = async (page) => (await recordOn(page)).events.map(({ type, seat }) => `${type} ${seat}`);

/** Keeps one kind of question from the worker, until `answerAndPress` lets it through. */
function holdQuestion(page, name) {
  return page.evaluate((held) => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.argumentList?.[0]?.value !== held) return send.call(this, message, ...rest);
      Worker.prototype.postMessage = send;
      window.answerAndPress = (control) =>
        new Promise((resolve) => {
          this.addEventListener("message", ({ data }) => data.id === message.id && resolve(control.click()));
          send.call(this, message, ...rest);
        });
    };
  }, name);
}

async function pressAsAnswered(page, control) {
  await page.waitForFunction(() => window.answerAndPress);
  await control.evaluate((element) => window.answerAndPress(element));
}

/** The pause before a hunt's reply no longer ends by itself. Other timers run as ever. */
function holdPauses(page) {
  return page.evaluate(() => {
    const [set, clear] = [setTimeout, clearTimeout];
    window.pauses = new Map();
    window.setTimeout = (act, ms, ...rest) => {
      if (!(ms > 300 && ms < 500)) return set(act, ms, ...rest);
      const id = set(() => {});
      window.pauses.set(id, act);
      return id;
    };
    window.clearTimeout = (id) => window.pauses.delete(id) || clear(id);
  });
}

async function pressAsPauseEnds(page, control) {
  await page.waitForFunction(() => window.pauses.size > 0);
  await control.evaluate(async (element) => {
    element.click();
    // The page redraws in a microtask, and a timer may be the very next task.
    for (let count = 0; count < 20; count++) await null;
    for (const act of window.pauses.values()) act();
  });
}

/** Opens `there`, and comes back the moment that `selector` is drawn. */
function glanceAt(page, there, selector) {
  return page.evaluate(
    ([there, selector]) =>
      new Promise((resolve) => {
        const here = location.hash;
        new MutationObserver((_, observer) => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          history.replaceState(null, "", here);
          // Sent by hand, since the browser might fit a frame in before its own.
          dispatchEvent(new Event("hashchange"));
          resolve();
        }).observe(document.body, { childList: true, subtree: true });
        location.hash = there;
      }),
    [there, selector],
  );
}

test("a fleet that is made ready as the computer places its own is kept", async ({ open }) => {
  const page = await open("#/sea");
  await holdQuestion(page, "fleet");
  await startGame(page);
  await pressAsAnswered(page, button(page, "Ready"));
  await eventually(async () => (await eventsOn(page)).includes("place 1")).toBe(true);
  expect(await eventsOn(page)).toContain("place 0");
  await myTurn(page);
  expect(await page.locator(".toast").count()).toBe(0);
});

test("a hunt move that is taken back gets no reply, though one was due", async ({ open }) => {
  const page = await open("#/hunt", { reducedMotion: "no-preference" });
  await button(page, "Start the game").click();
  await page.getByRole("toolbar").waitFor();
  await holdPauses(page);
  await tapMove(page, "1-4");
  await pressAsPauseEnds(page, button(page, "Undo"));
  expect(await placement(page)).toBe("1,3,A/5");
});

test("a puzzle keeps both a hint and the mark that was made as it appeared", async ({ open }) => {
  const page = await open(PUZZLE);
  const cell = seaCell(page, "The puzzle", "c1");
  await cell.waitFor();
  await holdQuestion(page, "hint");
  await button(page, "Hint").click();
  await pressAsAnswered(page, cell);
  const types = async () => (await recordOn(page)).events.map(({ type }) => type);
  await eventually(types).toContain("hint");
  expect(await types()).toEqual(["hint", "mark"]);
});

test("a fleet that was glimpsed in the review cannot be hunted any more", async ({ open }) => {
  const page = await open("#/sea/lost", TOUR_STORAGE);
  await button(page, "Sink the rest").waitFor();
  await glanceAt(page, "#/review/lost", ".review-fleet");
  await eventually(() => cellsWith(page, "Their fleet", "ship")).toHaveLength(20);
  expect(await button(page, "Sink the rest").count()).toBe(0);
});

test("a puzzle's solution that was glimpsed counts as read", async ({ open }) => {
  const page = await open(PUZZLE);
  await seaCell(page, "The puzzle", "c1").waitFor();
  await glanceAt(page, PUZZLE.replace("?", "/solution?"), "[aria-label='One move on']");
  await eventually(async () => (await recordOn(page))?.events).toEqual([{ type: "hint", solution: true }]);
});
