import { expect, test } from "vitest";
import { presetRules } from "../hunt/presets.js";
import { kletkaProcess } from "../testing/cli.js";
import { huntEpisode } from "./gym/hunt.js";
import { seaEpisode } from "./gym/sea.js";

const POND = { width: 4, height: 3, fleet: [2, 1] };

function env(...requests) {
  const input = requests.map((request) => (typeof request === "string" ? request : JSON.stringify(request))).join("\n");
  return kletkaProcess(["env"], { input })
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Every reply of an episode. */
function replies(episode, choose) {
  const all = [episode.opening];
  while (!all.at(-1).done) all.push(episode.step(choose(all.at(-1))));
  return all;
}
const inOrder = ({ legal, count }) => legal.slice(0, count).join(" ");

test("a bad line gets an error, and the episode goes on", () => {
  const reset = { reset: { game: "sea", rules: POND, seed: 1 } };
  const lines = env(
    { step: "a1" },
    reset,
    { step: "a1" },
    { step: "a1" },
    "{",
    {},
    { reset: { game: "go" } },
    { step: " B1", id: 7 },
  );
  expect(lines.map(({ error, legal }) => error?.code ?? legal.length)).toEqual([
    "reset-first",
    12,
    11,
    "repeated-shot",
    "json-cut-short",
    "reset-or-step",
    "not-one-of",
    10,
  ]);
  expect(lines.at(-1)).toMatchObject({ id: 7, reward: -1, done: false, count: 1 });
  expect(env(reset, { step: "a1" }, { step: "b1", id: 7 })).toEqual([lines[1], lines[2], lines[7]]);
});

test.each([{}, { salvo: 3 }, { salvo: 2, tellEachShot: true }, { tellSunk: false, blocked: ["b2"] }])(
  "under %o, fleets that answer alike are observed alike, and each shot costs one",
  (variant) => {
    const seen = new Map();
    for (let seed = 0; seed < 150; seed++) {
      const all = replies(seaEpisode({ rules: { ...POND, ...variant } }, seed, seed < 10), inOrder);
      for (const [index, { expert, ...reply }] of all.entries()) {
        const answers = JSON.stringify(all.slice(0, index + 1).map(({ observation }) => observation.answer));
        expect(seen.get(answers) ?? seen.set(answers, reply).get(answers)).toEqual(reply);
      }
      const shots = all.at(-1).observation.grid.join("").replace(/[.-]/g, "").length;
      expect(all.reduce((sum, { reward }) => sum - reward, 0)).toBe(shots);
    }
    expect(seen.size).toBeGreaterThan(10);
  },
);

test("Sea Battle's expert needs fewer shots than reading order", () => {
  const rules = { width: 6, height: 6, fleet: [3, 2] };
  const shots = (choose) =>
    [1, 2, 3, 4, 5].flatMap((seed) => replies(seaEpisode({ rules }, seed, true), choose)).length;
  expect(shots(({ expert }) => expert)).toBeLessThan(0.8 * shots(inOrder));
});

test("a hunt's expert wins a won game, either side can be played, and a seed repeats", () => {
  const won = replies(huntEpisode({}, 1, true), ({ expert }) => expert);
  expect(won[0]).toMatchObject({ expert: "A-2", winning: ["A-2", "1-2", "3-2"] });
  expect(won.map(({ reward }) => reward).join("")).toMatch(/^0{2,12}1$/);
  const asBlack = () =>
    replies(huntEpisode({ rules: presetRules(), side: "black" }, 2, false), ({ legal }) => legal[0]);
  expect([asBlack()[0].observation.last, asBlack().at(-1).reward]).toEqual(["A-2", -1]);
  expect(asBlack()).toEqual(asBlack());
});

test("replies too long for the pipe arrive whole, while more lines wait", () => {
  const resets = Array.from({ length: 400 }, (_, seed) => ({ reset: { game: "sea", rules: "hasbro", seed } }));
  expect(env(...resets).map(({ cells }) => cells.length)).toEqual(resets.map(() => 100));
});
