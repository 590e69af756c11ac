import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { KLETKA, kletka, kletkaProcess, scratchFile, scratchFolder, testEnv } from "../../testing/cli.js";

const SMALL = { width: 5, height: 4, fleet: [3, 2] };
const rulesFile = (changes = {}) => scratchFile(JSON.stringify({ ...SMALL, ...changes }), "rules.json");
const small = rulesFile();
const fleet = scratchFile("###..\n.....\n.....\n##...\n", "fleet.txt");

const commandOf = (...words) => words.map((word) => `"${word}"`).join(" ");
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const testBot = (...args) => commandOf(process.execPath, pathOf("../../testing/test-bot.js"), ...args);
const argsOf = (flags, ...more) => ["sea", "arena", "--rules", small, "--seed", "7", ...flags.split(" "), ...more];
const arena = (flags, ...more) => kletka(argsOf(flags, ...more));
const arenaProcess = (flags, ...more) => kletkaProcess(argsOf(flags, ...more));
const logged = (file) => readFileSync(file, "utf8").trim().split("\n").map(JSON.parse);

describe("our levels", () => {
  test.each([
    "--shooters cadet,admiral --placers uniform,edges --games 8",
    "--duel --shooters cadet,commodore --games 8",
    "--hardest --shooters captain --budget 50 --games 4",
  ])("give one result whatever the number of workers: %s", (flags) => {
    const [one, three] = ["1", "3"].map((workers) => arena(`${flags} --json --workers ${workers}`));
    expect(one.status).toBe(0);
    expect(three.stdout).toBe(one.stdout);
  });

  test("meet the same fleets with the same randomness, so a level ties with itself", () => {
    const [report] = arena("--shooters cadet,cadet --placers uniform --games 20 --json --timing").json;
    expect(report.shooters[0].average.shots.standardError).toBeGreaterThan(0);
    expect(report.pairs[0].average.difference).toEqual({ games: 20, mean: 0, standardError: 0 });
    expect(report.timing.map(({ name }) => name)).toEqual(["cadet-1", "cadet-2"]);
  });

  test("are shown in tables and a histogram, with turns under salvo rules", () => {
    const { stdout } = arena("--shooters cadet,captain --games 5 --rules", rulesFile({ salvo: 2 }));
    expect(stdout).toMatch(/Shots to sink[\s\S]*Turns to sink[\s\S]*captain − cadet[\s\S]*Win rate[\s\S]*█/);
  });
});

describe("an outside bot", () => {
  test("hears the protocol and nothing more", () => {
    const log = scratchFile("");
    const { json } = arena("--games 2 --workers 1 --json --placers", fleet, "--bot", testBot("none", log));
    expect(json[0].shooters[0].placers[0]).toMatchObject({ shots: { mean: 17 }, forfeits: 0 });
    const messages = logged(log);
    const defaults = { blocked: [], touching: "never", salvo: 1, shootAgain: true, tellSunkSize: false };
    expect(messages.slice(0, 3)).toEqual([
      { type: "start", rules: { ...SMALL, ...defaults }, seed: expect.any(Number), first: true },
      { type: "shoot", count: 1 },
      { type: "answer", miss: 0, hit: 1, sunk: 0 },
    ]);
    expect(messages.at(-1)).toEqual({ type: "end" });
    expect(new Set([7, ...messages.flatMap(({ seed }) => seed ?? [])]).size).toBe(3);
  });

  test("plays whole games, which are saved for review", () => {
    const [log, folder] = [scratchFile(""), scratchFolder()];
    const rules = rulesFile({ salvo: "ships", tellSunkSize: true, shootAgain: false });
    const flags = "--duel --shooters cadet --games 2 --workers 1 --json --rules";
    const [{ matches }] = arena(flags, rules, "--save", folder, "--bot", testBot("none", log)).json;
    const heard = (type) => logged(log).filter((message) => message.type === type);
    expect(heard("start").map(({ first }) => first)).toEqual([true, false]);
    expect(heard("end").filter(({ won }) => won)).toHaveLength(matches[0].wins[0]);
    expect(heard("answer").find(({ sunk }) => sunk > 0).sizes).toBeDefined();

    const files = readdirSync(folder).sort();
    expect(files).toEqual(["bot_cadet_0001.json", "bot_cadet_0002.json"]);
    const [, cadet] = kletka(["sea", "review", join(folder, files[0]), "--json"]).json;
    const incoming = heard("incoming").slice(0, cadet.turns.length);
    expect(cadet.turns.map(({ cells }) => cells)).toEqual(incoming.map(({ cells }) => cells));
  });

  test("forfeits for each kind of fault, scores the worst game, and goes on in a fresh process", () => {
    const faults = {
      crash: "bot-exited",
      flood: "bot-flooded",
      chatter: "bot-bad-reply",
      repeat: "repeated-shot",
      astray: "cell-off-board",
      greedy: "salvo-size",
    };
    const bots = Object.keys(faults).flatMap((fault) => ["--bot", testBot(fault)]);
    const folder = scratchFolder();
    const { status, json, stderr } = arenaProcess(
      "--games 3 --workers 1 --json --placers",
      fleet,
      "--save",
      folder,
      ...bots,
    );
    expect(status).toBe(0);
    expect(json[0].forfeits.map(({ game, code }) => [game, code])).toEqual(Object.values(faults).map((c) => [2, c]));
    for (const { placers } of json[0].shooters) expect(placers[0].shots.histogram.join(" ")).toBe("17,2 20,1");
    expect(stderr).toContain("the bot's last words");
    expect(kletka(["sea", "review", join(folder, "bot-1_fleet-txt_0003.json"), "--json"]).json[0].shots).toBe(17);
    const lost = join(folder, "bot-3_fleet-txt_0002.json");
    expect(JSON.parse(readFileSync(lost, "utf8")).forfeit).toMatchObject({
      code: "bot-bad-reply",
      reply: "thinking...",
    });
    expect(kletka(["sea", "review", lost]).stderr).toMatch(/forfeits the game.*\nIts reply was: thinking/);
  });

  test("forfeits when it never answers", () => {
    const [{ forfeits }] = arena(
      "--games 1 --timeout 170 --json --placers",
      fleet,
      "--bot",
      testBot("stall-always"),
    ).json;
    expect(forfeits).toMatchObject([{ code: "bot-stalled", message: expect.stringContaining("170") }]);
  });

  test("loses a duel by an illegal fleet, or by not being there", () => {
    const bots = ["--bot", testBot("no-fleet"), "--bot", "no-such-program-for-kletka"];
    const folder = scratchFolder();
    const { json, stderr } = arenaProcess("--duel --shooters cadet --games 1 --json --trace --save", folder, ...bots);
    const [{ matches, forfeits, ranking }] = json;
    expect(ranking[0]).toMatchObject({ place: 1, player: "cadet", wins: 2, forfeits: 0 });
    expect(stderr).toMatch(/→ bot-1 {"type":"place"}\n[\s\S]*← bot-1 {"grid"/);
    const { forfeit } = JSON.parse(readFileSync(join(folder, "bot-1_cadet_0001.json"), "utf8"));
    expect(forfeit).toMatchObject({ seat: 0, code: "ship-missing", reply: expect.stringContaining(".....") });
    expect(matches.slice(1)).toMatchObject(new Array(2).fill({ wins: [0, 1], forfeits: [1, 0], shots: null }));
    expect(new Set(forfeits.map(({ code }) => code))).toEqual(new Set(["ship-missing", "bot-exited"]));
  });

  test.skipIf(process.platform === "win32")("does not outlive Ctrl-C, and nor do its children", async () => {
    const log = scratchFile("");
    const args = argsOf("--games 1 --timeout 60000 --placers", fleet, "--bot", testBot("breed-always", log));
    const run = spawn(process.execPath, [KLETKA, ...args], { env: testEnv(), stdio: "ignore" });
    const [{ pids }] = await vi.waitFor(() => logged(log), 30_000);
    // A container may have no init to collect orphans, and then the dead stay listed as zombies.
    const isAlive = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout.toString());
    expect(pids.filter(isAlive)).toEqual(pids);
    run.kill("SIGINT");
    expect((await once(run, "exit"))[0]).toBe(130);
    await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), 5000);
  });

  test("can be our own `sea bot`", () => {
    const bot = commandOf(process.execPath, KLETKA, "sea", "bot");
    const rules = rulesFile({ touching: "anywhere", salvo: "ships", tellSunkSize: true, blocked: ["c2"] });
    const [report] = arena("--duel --games 4 --workers 1 --json --rules", rules, "--bot", bot).json;
    expect(report).toMatchObject({ forfeits: [], matches: [{ players: ["bot", "commodore"], shots: { games: 4 } }] });
  });
});

test.each([
  ["--shooters general", "bad-choice"],
  ["--games 0", "bad-number"],
  ["--hardest --duel", "options-clash"],
  ["--duel --shooters cadet", "duel-needs-two"],
])("%s is refused", (flags, code) => {
  const { status, json } = arena(`${flags} --json`);
  expect([status, json[0].error.code]).toEqual([2, code]);
});

describe("a bot in `sea play`", () => {
  const play = (input, ...args) =>
    kletka(["sea", "play", "--rules", small, "--json", "--timeout", "60000", ...args], { input });

  test("is resumed by making its moves again, and only if it does", () => {
    const file = join(scratchFolder(), "game.json");
    play("e4\nquit\n", "--fleet", fleet, "--save", file, "--bot", testBot());
    const saved = readFileSync(file, "utf8");
    const other = play("", "--resume", file, "--bot", commandOf(process.execPath, KLETKA, "sea", "bot"));
    expect([other.json[0].error.code, readFileSync(file, "utf8")]).toEqual(["bot-not-repeating", saved]);
    const { json } = play("e3\na1\nb1\nc1\na3\nb3\n", "--resume", file, "--bot", testBot());
    expect([json[1], json.at(-1)]).toMatchObject([{ by: "computer", cells: ["e1"] }, { winner: "you" }]);
  });

  test("forfeits for an illegal shot", () => {
    const { json, stderr } = play("e4\n", "--fleet", fleet, "--bot", testBot("repeat-always"));
    expect(json.at(-1)).toEqual({ winner: "you" });
    expect(stderr).toMatch(/test-bot.js forfeits the game[\s\S]*You beat test-bot.js\. The win was awarded/);
  });
});

test("--save keeps the games of an earlier run", () => {
  const folder = scratchFolder();
  const run = (seed) =>
    arena(`--rules endgame-5 --shooters cadet --placers uniform --games 1 --workers 1 --seed ${seed} --save`, folder);
  const first = () => readFileSync(join(folder, "cadet_uniform_0001.json"), "utf8");
  run(1);
  const kept = first();
  run(2);
  expect([readdirSync(folder).sort(), first()]).toEqual([
    ["cadet_uniform_0001.2.json", "cadet_uniform_0001.json"],
    kept,
  ]);
});
