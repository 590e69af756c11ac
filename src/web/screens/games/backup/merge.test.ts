import "../../../../testing/page-in-node.js";
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRecord } from "../../../../core/record.js";
import { fixture } from "../../../../testing/fixtures.js";
import { SAMPLES } from "../../../../testing/stored-samples.js";
import { parseBackup } from "./format.js";
import { ALL_KINDS } from "./kinds.js";
import { planRestore } from "./merge.js";

const stored = (items) => new Map(Object.entries(items));
const restored = (here, file) => new Map([...here, ...planRestore(ALL_KINDS, here, file).merged]);
const game = (...events) => formatRecord({ version: 1, game: "hunt", rules: {}, start: {}, events });

test("a restore knows every kind that the page declares, and each has samples", () => {
  const web = new URL("../../../", import.meta.url);
  const declaring = readdirSync(web, { recursive: true }).filter(
    (file) =>
      /(?<!\.test)\.tsx?$/.test(file) &&
      /\bstored(Kind|Value|Texts)[(<]/.test(readFileSync(new URL(file, web), "utf8")),
  );
  const list = readFileSync(new URL("kinds.ts", import.meta.url), "utf8");
  const isLoaded = (file) =>
    file.endsWith("stored.ts") || list.includes(file.replaceAll("\\", "/").replace(".ts", ".js"));
  expect(declaring.filter((file) => !isLoaded(file))).toEqual([]);
  expect(ALL_KINDS.map(({ key }) => key).sort()).toEqual(Object.keys(SAMPLES).sort());
});

test.each(Object.entries(SAMPLES))(
  "%s loses nothing of either side, and merging again changes nothing",
  (key, sample) => {
    const { ids = [""], value, facts = (whole) => [JSON.stringify(whole)], isText } = sample;
    const kind = ALL_KINDS.find((each) => each.key === key);
    const browser = fc
      .dictionary(fc.constantFrom(...ids), value, { minKeys: 1 })
      .map((values) =>
        Object.entries(values).map(([id, each]) => [kind.keyOf(id), isText ? each : JSON.stringify(each)]),
      )
      .map((entries) => new Map(entries));
    const factsIn = (items) =>
      [...items].flatMap(([key, text]) => {
        expect(kind.isSound(text, kind.idOf(key)), `${key} ${text}`).toBe(true);
        return facts(isText ? text : JSON.parse(text)).map((fact) => `${key.split("~")[0]} ${fact}`);
      });
    const property = fc.property(browser, browser, browser, (here, file, third) => {
      expect(planRestore(ALL_KINDS, here, file).disputed.size).toBe(0);
      const both = restored(here, file);
      const all = restored(third, both);
      expect(factsIn(both)).toEqual(expect.arrayContaining([...factsIn(here), ...factsIn(file)]));
      expect(factsIn(all)).toEqual(expect.arrayContaining([...factsIn(both), ...factsIn(third)]));
      for (const again of [here, file, both]) expect(restored(both, again)).toEqual(both);
      expect(restored(all, both)).toEqual(all);
      expect(restored(new Map(), both)).toEqual(both);
      // The other device takes this one's backup, and hands its own back.
      expect(restored(both, restored(file, both)).size).toBe(both.size);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  },
);

test("a longer game wins, and one that went two ways is copied with all that goes with it", () => {
  const here = stored({
    "game:a": game(),
    "beside:a:helped": "true",
    "game:b": game("x", "y"),
    "game:c": game("x"),
    "beside:c:seconds": "9",
  });
  const file = stored({
    "game:a": game("x"),
    "beside:a:updated": "5",
    "beside:a:helped": "false",
    "game:b": game("x"),
    "beside:b:updated": "5",
    "game:c": game("xy"),
    "beside:c:seconds": "70",
    "beside:c:helped": "true",
  });
  const { merged } = planRestore(ALL_KINDS, here, file);
  const copy = [...merged.keys()].find((key) => key.startsWith("game:c~")).slice("game:".length);
  expect(merged).toEqual(
    stored({
      "game:a": game("x"),
      "beside:a:updated": "5",
      [`game:${copy}`]: game("xy"),
      [`beside:${copy}:seconds`]: "70",
      [`beside:${copy}:helped`]: "true",
    }),
  );
});

test("damage on either side is put aside, and the sound one stays", () => {
  const [sound, damaged] = ['["boats/six"]', '["boats'].map((text) => stored({ "lessons-solved": text }));
  for (const both of [restored(sound, damaged), restored(damaged, sound)]) {
    expect([both.get("lessons-solved"), ...[...both.values()].slice(1)]).toEqual(['["boats/six"]', '["boats']);
  }
});

test("of all that the release stored, only true settings are a choice", () => {
  const file = parseBackup(JSON.stringify(fixture("v2/full-backup")));
  const pupils = Object.entries(fixture("v2/browser-storage").pupil.storage);
  const all = new Map([...file, ...pupils.map(([key, text]) => [key.slice("kletka:".length), text])]);
  expect(restored(new Map(), all)).toEqual(all);
  const { disputed } = planRestore(ALL_KINDS, new Map([...all.keys()].map((key) => [key, "0"])), all);
  const SETTINGS = `adviser-level adviser-rules custom-letters hunt-hints hunt-level hunt-rules hunt-side language
    lettered-rows letters muted online-game online-hunt-rules online-name online-pace online-sea-rules profile:learning
    pupil-name puzzle-grade puzzle-size puzzle-timer sea-instant-replies sea-level sea-name-0 sea-name-1 sea-opponent
    sea-rules sea-rules-choice theme tournament-clock tournament-format tournament-rounds`;
  // These keys hold a time or a code, so two browsers never have the same one.
  const choices = [...disputed.keys()].filter((key) => !/^(aside|joining-room)/.test(key));
  expect(choices.sort()).toEqual(SETTINGS.split(/\s+/));
});
