// Every reader must take time in proportion to its input. Each gets long runs of awkward text in two sizes.
import { KletkaError } from "../src/core/errors.js";
import { parseTypedJson } from "../src/core/json.js";
import { findPageLink } from "../src/core/links.js";
import { decodeText } from "../src/core/text.js";
import * as hunt from "../src/hunt/index.js";
import { parseMove } from "../src/hunt/notation/move.js";
import { readMessage } from "../src/sea/arena/protocol.js";
import * as sea from "../src/sea/index.js";
import { parseLetters } from "../src/sea/letters.js";
import { parseAnswer } from "../src/sea/notation/answers.js";
import { parseCells, parseShot } from "../src/sea/notation/shots.js";
import { readPuzzles } from "../src/solitaire/notation/read.js";

const [classic, salvo, french] = [sea.presetRules(), sea.presetRules("salvo-3"), hunt.presetRules()];

/** Each reader, with openings that lead a run of text into its different parts. */
const READERS: Record<string, readonly [(text: string) => unknown, ...string[]]> = {
  "sea position": [(text) => sea.readPosition(classic, text), "", "c3 miss ", "Anna: c3 miss ", "[[", "..........\n"],
  "sea salvos": [(text) => sea.readPosition(salvo, text), "a1 b2 c3: 1 hit "],
  "sea link": [(text) => sea.readPosition(classic, text), "http://h/#/adviser?position="],
  "sea fleet": [(text) => sea.readFleet(classic, text), "", "a1-d1 ", '{"grid":["'],
  "sea legend": [(marks) => sea.readPosition(classic, "", { marks }), "x=hit "],
  "sea cells": [(text) => parseCells(classic, text), "", "a1 "],
  "sea shot": [(text) => parseShot(classic, text), "a1 sunk "],
  "sea answer": [(text) => parseAnswer(text, 3, salvo), "", "2 sunk ("],
  "sea letters": [(text) => parseLetters(classic, text), ""],
  "sea rules": [
    sea.parseRules,
    "",
    '{"width":9,"height":9,"fleet":[["',
    '{"width":9,"height":9,"fleet":[2],"blocked":["',
  ],
  "sea record": [sea.parseRecord, '{"version":1,"game":"sea","title":"'],
  "bot message": [readMessage, '{"type":"'],
  "hunt position": [(text) => hunt.parsePosition(french, text), "", "1,3,"],
  "hunt move": [(text) => parseMove(french, hunt.startPosition(french), text), "", "A-"],
  "hunt line": [(text) => hunt.parseLine(french, text), "", "1. A-2 ", "1. A-2 {"],
  "hunt game file": [hunt.parseRules, '{"lines":[],"white":["a"],"black":"b","points":{"'],
  "puzzle grid": [readPuzzles, "", "Fleet: ", "Fleet: 1 cruiser, ", "Rows: ", "2|", ". . o 2 ", ",a,b,c\n1,,,,2\n"],
  "puzzle address": [readPuzzles, "https://puzz.link/p?battleship/6/6/", "6x6f3,3,2,1:"],
  "puzzle file": [
    readPuzzles,
    "2 2 1\n1 0\n1 0\n- -\n",
    "10\n10\n1\n00\n",
    "ROW 1\nCOLUMN 1\n1\n",
    "rowsum = [",
    "puzzle battleships\n",
  ],
  JSON: [parseTypedJson, "", "{", "```\n{"],
  link: [findPageLink, "", "#/a?"],
  bytes: [(text) => decodeText(Buffer.from(`\xff${text}`, "latin1")), ""],
};

const RUNS = [
  ..." \n\t,.:-1aя(){[\"'`~>|#/%&=?💥\u0301\u200d",
  ...[
    "\u0301\u0316",
    "a1 ",
    "a1\n",
    "hit ",
    "a b ",
    "1. ",
    ". \n",
    "a: ",
    "a: b\n",
    "1:11 ",
    "x=hit\n",
    "-\n",
    "[1],",
    "~~~\n",
    "// ",
    "#/a ",
  ],
];
const ENDINGS = ["@", '"]]}'];

const [SMALL, LARGE] = [2 ** 11, 2 ** 14];
/** Eight times the text takes a quadratic reader 64 times as long. */
const MOST_GROWTH = 24;
/** Shorter times are mostly noise. */
const LEAST_MS = 0.5;

function cpuMs(read: (text: string) => unknown, text: string): number {
  const start = process.cpuUsage();
  try {
    read(text);
  } catch (error) {
    if (!(error instanceof KletkaError)) throw error;
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function measure(read: (text: string) => unknown, textOf: (size: number) => string): { growth: number; ms: number } {
  const least = (size: number, tries: number): number =>
    Math.min(...Array.from({ length: tries }, () => cpuMs(read, textOf(size))));
  const ms = least(LARGE, 1);
  const growth = ms / Math.max(least(SMALL, 1), LEAST_MS);
  if (growth < MOST_GROWTH / 2) return { growth, ms };
  // One run may meet the compiler or the garbage collector. True growth shows again at the next size.
  const again = least(LARGE, 2);
  return { growth: least((LARGE * LARGE) / SMALL, 2) / Math.max(again, LEAST_MS), ms: again };
}

console.log(`Processor time for ${LARGE} characters, and its growth from ${SMALL}. Linear is ${LARGE / SMALL}x.`);
for (const [name, [read, ...openings]] of Object.entries(READERS)) {
  const results = openings.flatMap((opening) =>
    RUNS.map((run) => {
      const ending = ENDINGS[Number(opening.includes('"'))];
      const textOf = (size: number): string => opening + run.repeat(size / run.length) + ending;
      return { text: JSON.stringify(opening + run), ...measure(read, textOf) };
    }),
  );
  const [steepest] = results.toSorted((a, b) => b.growth - a.growth);
  const [slowest] = results.toSorted((a, b) => b.ms - a.ms);
  const [growth, ms] = [steepest!.growth.toFixed(1).padStart(5), slowest!.ms.toFixed(0).padStart(4)];
  console.log(`${name.padEnd(15)} at most ${growth}x and ${ms} ms, for ${slowest!.text}…`);
  for (const { text, growth } of results.filter(({ growth }) => growth > MOST_GROWTH)) {
    console.log(`  NOT LINEAR: ${text}… grows ${growth.toFixed(0)}x`);
    process.exitCode = 1;
  }
}
