import fc from "fast-check";
import { expect, test } from "vitest";
import { KletkaError } from "../../core/errors.js";
import { CYRILLIC_LETTERS } from "../../core/letters.js";
import { createRandom } from "../../core/random.js";
import { sinkFleet } from "../arena/play.js";
import { cellNames } from "../cells.js";
import { chartOf } from "../marks.js";
import { shooterFor } from "../players/levels.js";
import { placerFor } from "../players/placers.js";
import { createRules } from "../rules-file.js";
import { formatAnswer } from "./answers.js";
import { formatFleet, formatGrid } from "./clean-grid.js";
import { readFleet } from "./fleet.js";
import { formatPosition, readPosition } from "./position.js";
import { formatTurn } from "./shots.js";

const single = createRules({ width: 7, height: 6, fleet: [3, 2, 2, 1] });
const salvo = createRules({ ...single, salvo: 2, tellHitSize: true });
const RUSSIAN = { miss: "мимо", hit: "ранил", sunk: "убил" };

const gamesOf = (rules) =>
  Array.from({ length: 12 }, (_, seed) => {
    const fleet = placerFor("uniform")(rules, createRandom(seed));
    return {
      fleet,
      rules,
      turns: sinkFleet(rules, fleet, shooterFor("cadet"), { seed }).turns.slice(0, 3 + (seed % 6)),
    };
  });
const listed = (rules) => gamesOf(rules).map(({ turns }) => ({ rules, turns }));
const gridded = listed(single).map((position) => ({
  rules: single,
  turns: [],
  grid: chartOf(position).marks.map((mark) => (mark === "empty" ? "unknown" : mark)),
}));
const fleets = gamesOf(single).map(({ fleet }) => fleet);

const rowsIn = ({ rules, grid = [] }, marks = [...".ox#"]) =>
  formatGrid(rules, grid).map((row) => [...row].map((sign) => marks[".ox#".indexOf(sign)]));
const eachTurn =
  (write) =>
  ({ rules, turns }) =>
    turns.map((turn, index) => write(rules, turn, index)).join("\n");
const columnsIn = (position) => rowsIn(position)[0].map((_, x) => rowsIn(position).map((row) => row[x]));

const position = (rules) => (text) => {
  const { position: value, remarks } = readPosition(rules, text);
  return { value, remarks };
};
const fleet = (text) => {
  const { fleet: value, remarks } = readFleet(single, text);
  return { value, remarks };
};

/** Each form's name, its reader, some values, and how it writes one. */
const FORMS = [
  ["a list", position(single), listed(single), formatPosition],
  ["salvos", position(salvo), listed(salvo), formatPosition],
  [
    "a Russian list",
    position(single),
    listed(single),
    eachTurn((rules, turn) => formatTurn(rules, turn, CYRILLIC_LETTERS, RUSSIAN)),
  ],
  [
    "a chat",
    position(single),
    listed(single),
    eachTurn(
      (rules, turn, index) =>
        `[18:0${index}] Anna: ${cellNames(rules, turn.cells)}\n[18:0${index}] Ben: ${formatAnswer(turn)}`,
    ),
  ],
  ["a grid", position(single), gridded, formatPosition],
  [
    "emoji",
    position(single),
    gridded,
    (value) =>
      rowsIn(value, [..."🟦⚪💥💀"])
        .map((row) => row.join(""))
        .join("\n"),
  ],
  [
    "a sheet",
    position(single),
    gridded,
    (value) =>
      `,a,b,c,d,e,f,g\n${rowsIn(value, ["", ..."MHS"])
        .map((row, y) => [y + 1, ...row])
        .join("\n")}`,
  ],
  [
    "lettered rows",
    position(single),
    gridded,
    (value) =>
      `  1 2 3 4 5 6\n${columnsIn(value)
        .map((row, x) => ["ABCDEFG"[x], ...row].join(" "))
        .join("\n")}`,
  ],
  ["nested lists", position(single), gridded, (value) => JSON.stringify(rowsIn(value)).replaceAll("],", "],\n")],
  ["a fleet", fleet, fleets, (ships) => formatFleet(single, ships).join("\n")],
  [
    "ships' ends",
    fleet,
    fleets,
    (ships) =>
      ships.map((ship) => cellNames(single, [...new Set([ship[0], ship.at(-1)])]).replace(" ", "-")).join("\n"),
  ],
];

const damage = fc.record({
  at: fc.nat(),
  cut: fc.nat(1),
  put: fc.constantFrom("", "", ..."\n ,;.:-?#>[]@xoHMqя0137💥"),
});

/** Spacing, letter case, punctuation between shots, names and times do not change what a text says. */
const essence = (text) => [...text.toLowerCase().replace(/\[18.*?n+a?:|\s/g, "")].sort().join("");

function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof KletkaError) return null;
    throw error;
  }
}

test.each(FORMS)(
  "one slip in %s gives the same, a refusal, a new note, or what the text now says",
  (_, read, values, write) => {
    const sound = values.map((value) => ({ value, characters: [...write(value)], before: read(write(value)) }));
    expect(sound.map(({ before }) => before.value)).toEqual(values);
    fc.assert(
      fc.property(fc.constantFrom(...sound), damage, ({ value, characters, before }, { at, cut, put }) => {
        const text = characters.toSpliced(at % characters.length, cut, put).join("");
        const after = unlessRefused(() => read(text));
        if (!after) return;
        const said = ({ code, params }) => JSON.stringify([code, params]);
        if (after.remarks.some((remark) => !before.remarks.map(said).includes(said(remark)))) return;
        if (essence(write(after.value)) !== essence(text)) expect(after.value, text).toEqual(value);
      }),
      { numRuns: 120 },
    );
  },
);
