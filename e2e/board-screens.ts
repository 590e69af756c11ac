// A tour of every screen with a board, each in its most crowded state. Nothing here depends on the page's language.
import { newGame as newHunt, playMove } from "../src/hunt/game.js";
import { toRecord as huntRecord } from "../src/hunt/record.js";
import { onlineWords } from "../src/i18n/web/online.js";
import { playWords } from "../src/i18n/web/play.js";
import { seaTaskWords } from "../src/i18n/web/problems.js";
import { parseCell } from "../src/sea/cells.js";
import { fire, newGame, placeFleet } from "../src/sea/game.js";
import { PRESETS } from "../src/sea/presets.js";
import { toRecord } from "../src/sea/record.js";
import { makePuzzle, puzzleCode } from "../src/solitaire/index.js";
import { toPuzzleFile } from "../src/solitaire/puzzle-file.js";
import { GRIDS } from "../src/testing/server-games.js";
import { accepted, createGame } from "../src/testing/server-process.js";
import { openRoom } from "../src/testing/server-rooms.js";
import { pack } from "../src/web/kit/share/packed.js";
import { FRENCH, solution } from "./hunt-player.js";
import { keeping } from "./stored.js";

const NAMES = ["Александра Щедрина-Южная", "Константин Щербатовский"];
const PEOPLE = NAMES.map((name) => ({ name }));
const SHIPS = ["a1 b1 c1 d1", "f1 g1 h1", "a3 b3 c3", "e3 f3", "h3 i3", "a5 b5", "d5", "f5", "h5", "j5"];
const DECKS = SHIPS.join(" ").split(" ");

const cellsOf = (rules, names) => names.split(" ").map((name) => parseCell(rules, name));

/** Both sides hide the same fleet. */
function battle(rules, players, salvos = []) {
  const fleet = SHIPS.map((ship) => cellsOf(rules, ship));
  let game = placeFleet(placeFleet(newGame(rules, 0), 0, fleet), 1, fleet);
  for (const salvo of salvos) game = fire(game, game.toMove, cellsOf(rules, salvo));
  return toRecord(game, { players, seed: 1 });
}

const row = (number) => [..."abcdefghij"].map((column) => column + number).join(" ");

/** White plays its worst, and Black its best. */
function lostHunt() {
  let game = newHunt(FRENCH);
  while (!game.outcome) game = playMove(game, solution.moves(game.position).at(game.moves.length % 2 ? 0 : -1).move);
  return huntRecord(game, { players: [{}, { level: "perfect" }], seed: 1 });
}

/** Each player hides the same fleet, and sinks the other's without a miss. */
const CHAT_ACTS = [SHIPS.join(","), ...DECKS];
const chat = (game, rules, acts) => ({
  id: "a",
  guest: "b",
  game,
  rules,
  maker: 0,
  seat: 0,
  names: NAMES,
  acts,
  updated: 1,
});

const AGAINST = [{}, { level: "commodore" }];
export const TOUR_STORAGE = keeping({
  "game:playing": battle(PRESETS.classic, AGAINST),
  "game:large": battle({ ...PRESETS.classic, width: 16, height: 16 }, AGAINST),
  "game:lost": battle(PRESETS.classic, AGAINST, ["a1", "j10", ...DECKS]),
  "game:salvos": battle(PRESETS["salvo-ships"], PEOPLE, [row(10), row(1)]),
  "game:shared": toRecord(newGame(PRESETS.classic, 0), { players: PEOPLE, seed: 1 }),
  "game:thrown": lostHunt(),
  "chat:hiding": chat("sea", "classic", []),
  "chat:hunting": chat("sea", "classic", [...CHAT_ACTS, CHAT_ACTS[0]]),
  "chat:ended": chat("sea", "classic", [...CHAT_ACTS, ...CHAT_ACTS]),
  "chat:moved": chat("hunt", "french-military", ["A-2"]),
});

const HARD = makePuzzle({ grade: "hard", size: 10, seed: 2 });
const QUESTION = "Найдите клетку, в которой наверняка стоит корабль, и объясните соседу по парте, почему это так. ";
const PROBLEMS = [
  { task: "sure-cell", question: QUESTION.repeat(2), rules: "endgame-5" },
  { task: "no-miss", rules: "endgame-5" },
  { task: "hit-in", shots: 4, rules: "classic" },
  { task: "who-wins", position: "4,5,6/8 b" },
  { task: "win", side: "white", position: "4,5,6/7 w" },
  { task: "keep-win", position: "1,3,A/5 w" },
  { task: "puzzle", puzzle: { ...toPuzzleFile(HARD), grade: undefined } },
];
const SET = pack(JSON.stringify({ kletka: "problems", version: 1, title: QUESTION.slice(0, 60), problems: PROBLEMS }));

/** `stop(name, ...wanted)` is called at each sight, with selectors for what must be in view there. */
export function tourOf(page, language, stop) {
  // Through a screen with no board, so that no wait is satisfied by the screen before.
  const go = async (route) => {
    await page.evaluate(() => location.assign("#/nowhere"));
    await page.locator(".board-layout").waitFor({ state: "detached" });
    await page.evaluate((to) => location.assign(`#/${to}`), route);
  };
  const named = (words) => `:is(button, a):is(:text-is("${words[language]}"), [aria-label="${words[language]}"])`;
  const press = (selector) => page.locator(selector).first().dispatchEvent("click");
  const cell = (index) => press(`.board-box [data-cell="${index}"]`);
  const points = async (names) => {
    await page.locator(".movable, .reachable").first().waitFor();
    for (const name of names.split(" ")) await press(`[data-point="${name}"]`);
  };
  const MAIN = ".board-actions .primary";

  async function sea() {
    await go("sea/shared");
    await press(".sea-cover .primary");
    await stop("placing", ".holder", MAIN);
    await go("sea/playing");
    await cell(0);
    await press(named(playWords.hint));
    await stop("battle", ".battle-status small", ".battle-advice p:not(:empty)");
    await go("sea/large");
    await stop("large battle", ".sea-board > .button");
    await go("sea/salvos");
    await press(".sea-cover .primary");
    await stop("shared salvos", ".battle-status small:last-child bdi", ".battle-salvos li", MAIN);
    for (let index = 0; index < 8; index++) await cell(index);
    await press(MAIN);
    await stop("passing", ".battle-status small bdi", MAIN);
    await go("sea/lost");
    await stop("lost battle", ".end-card h2", ".end-card .primary");
    await go("review/lost");
    await stop("review", ".review-accuracy h2", ".luck-chart > svg", ".review-verdict p");
    await press(".review-mistakes li .button");
    await cell(55);
    await stop("second try", ".step-feedback");

    await go("adviser?rules=hasbro-named");
    await stop("adviser", ".adviser-headline b", ".adviser-answers");
    await go("adviser?rules=classic&position=a1 hit, b2 hit");
    await stop("corrections", ".adviser-contradiction li .button");
    for (const rules of ["salvo-3", "salvo-each"]) {
      await go(`adviser?rules=${rules}`);
      await stop(`adviser, ${rules}`, ".adviser-headline b", ".board-answer .primary");
    }
    await go("daily/2026-01-05/fleet");
    await cell(0);
    await stop("daily fleet", ".battle-status small", ".daily-race");
    await go("tables?ask=shots");
    await press(".tables-answer");
    await stop("table of shots", "dialog .board-answer p");
  }

  async function hunts() {
    await go("hunt?game=french-military");
    await press(".start-bar .primary");
    await press(named(playWords.hint));
    await stop("hunt", ".hunt-status p", ".why");
    await go("hunt?game=kaooa");
    await press(".start-bar .primary");
    await points("A");
    await stop("pieces in hand", ".tray");
    await go("hunt/thrown");
    await stop("lost hunt", ".end-card section > p", ".end-card .primary");
    await go("explorer?line=1-4 5-1 3-2 1-5");
    await press(".explorer-tally .button");
    await stop("explorer", ".hunt-status p", ".explorer-tally .button");
    await go("explorer?game=wolf-and-sheep-12");
    await stop("large explorer", ".hunt-status strong");
    await go(`draw?${new URLSearchParams({ game: JSON.stringify(FRENCH) })}`);
    await stop("draw", ".draw-tools label:last-child", MAIN);
    await go("daily/2026-01-05/hunt");
    await stop("daily hunt", ".hunt-status p", ".daily-steps");
    await go("tables?ask=ladder");
    await press(".tables-answer");
    await stop("table of hunts", "dialog .board-answer p", MAIN);
  }

  async function puzzles() {
    await go(`solitaire?p=${puzzleCode(HARD)}`);
    await stop("puzzle", ".puzzle-fleet");
    await press(named(playWords.hint));
    await press(".puzzle-hint .primary");
    await stop("puzzle's hint", ".puzzle-hint p", ".puzzle-hint .primary");
    await go("solitaire?p=3211-21103-01402-25");
    await press(".segmented label:nth-child(2) input");
    for (const index of [2, 4, 8, 14, 25, 26, 28]) await cell(index);
    await stop("solved puzzle", ".end-card h2", ".end-card .primary");
    await go(`solitaire/solution?p=${puzzleCode(HARD)}`);
    await press(named(playWords.next));
    await stop("walkthrough", ".board-answer .note");
    await go(`solitaire/edit?p=${puzzleCode(HARD)}`);
    await stop("puzzle editor", ".board-answer .note.good");
  }

  /** As it opens, and after whatever a tap on its board does. */
  async function step(name) {
    await stop(name, ".step-intro > :first-child");
    const spots = page.locator(".board-box :is(.active [data-cell='1'], .reachable, .movable)");
    if ((await spots.count()) === 0) return;
    await spots.first().dispatchEvent("click");
    if (await page.locator(".reachable").count()) await press(".reachable");
    await page.locator(".step-feedback", { hasText: seaTaskWords.checking[language] }).waitFor({ state: "detached" });
    if (await page.locator(".step-feedback").count()) await stop(`${name}, answered`, ".step-feedback");
  }

  async function lessons() {
    const addresses = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ hash }) => hash.slice(2)));
    await go("lessons");
    await page.locator(".lesson-card").first().waitFor();
    for (const lesson of await addresses(".lesson-card")) {
      await go(lesson);
      await page.locator(".step").waitFor();
      const steps = await addresses(".step-links a");
      for (const route of steps.length > 0 ? steps : [lesson]) {
        await go(route);
        await step(route);
      }
    }
  }

  async function sets() {
    for (const [index, { task }] of PROBLEMS.entries()) {
      await go(`solve/${index + 1}?set=${SET}`);
      await step(`problem ${task}`);
    }
    await go("lessons/odds/middle");
    await cell(12);
    await stop("solved step", ".step-feedback.good", ".board-next .primary");
    await go(`embed?set=${SET}`);
    await step("embedded");
  }

  async function friends(server) {
    for (const [game, rules] of [
      ["sea", "salvo-3"],
      ["hunt", "wolf-and-sheep"],
    ]) {
      const { id, invite, host } = await createGame(server, { game, rules, name: NAMES[0] });
      await go(`online/${id}/${invite}`);
      await page.getByRole("textbox").fill(NAMES[1]);
      await press("main .primary");
      if (game === "sea") {
        await stop("placing online", MAIN);
        await press(MAIN);
        await accepted(host.place(GRIDS[0]));
      }
      await stop(`${game} online`, ".status-bar strong", named(playWords.resign));
      await accepted(host.post("resign"));
      await accepted(host.post("rematch"));
      await stop(`${game} online, over`, ".prompt", named(onlineWords.acceptRematch));
      await go(`watch/${id}/${(await accepted(host.post("spectators"))).token}`);
      await stop(`${game} watched`, ".status-bar strong");
    }
  }

  async function chats() {
    await go("chat/hiding");
    await stop("placing by chat", MAIN);
    await go("chat/hunting");
    await cell(99);
    await stop("shooting by chat", ".battle-status small");
    await go("chat/ended");
    await stop("replay", ".status-bar strong", ".board-answer .share .button");
    await go("chat/moved");
    await stop("hunt by chat", ".status-bar strong", ".board-answer .share .button");
  }

  async function room(server) {
    const { id, code, host } = await openRoom(server, { game: "hunt", clock: { seconds: 600 } }, [NAMES[0]]);
    await go(`rooms/${code}`);
    await page.getByRole("textbox").last().fill(NAMES[1]);
    await page.keyboard.press("Enter");
    await page.waitForURL(new RegExp(id));
    const { race } = await accepted(host.post("race", { problems: PROBLEMS.slice(-1) }));
    await go(`race/${id}/${race.number}`);
    await step("race");
    await accepted(host.post("race/stop"));
    await go(`rooms/${id}`);
    await accepted(host.post("rounds"));
    await stop("in a room", ".clocks", ".status-bar strong");
  }

  return { sea, hunts, puzzles, lessons, sets, chats, friends, room };
}
