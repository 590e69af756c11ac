import "../../testing/page-in-node.js";
import { expect, test } from "vitest";
import { attempting } from "../problems/attempt.js";
import { placeName } from "../problems/place.js";
import { attemptsByKey } from "../problems/stored.js";
import { attemptsIn, forgetAttempts } from "./attempts.js";
import { allWorks, marksOf, workAt } from "./classwork.js";
import { inOrder } from "./hand-ins.js";
import { addEntry, formerProblems } from "./register.js";
import { resultCode } from "./result-code.js";
import { formatSet, parseSet, problemKey } from "./set-file.js";
import { packSet, unpackSet } from "./set-link.js";
import { addSet, changeSet, keepSet, keptSet, setsFor } from "./store.js";

let width = 3;

/** A file's set, with problems that no other test has. */
function setOf(title, count = 2) {
  const rules = { width: ++width, height: 4, fleet: [2] };
  const problems = Array.from({ length: count }, (_, index) => ({ task: "hit-in", shots: index + 1, rules }));
  return parseSet(JSON.stringify({ kletka: "problems", version: 1, title, problems }));
}

/** As a pupil gets it. */
const given = (id) => unpackSet(packSet(keptSet(id).set));
const attainmentsIn = (set) => attemptsIn(set).map(({ value }) => value.attainment);
const codeOf = (set) => resultCode({ id: set.id, keys: set.problems.map(problemKey) }, attainmentsIn(set));
const workOf = (set) => workAt(`#/solve?set=${packSet(set)}`);
const reportOf = (set) =>
  Object.fromEntries(
    attemptsIn(set).flatMap(({ place, value }) => (value.attainment === "clean" ? [[placeName(place), "solved"]] : [])),
  );

function solve(set, ...numbers) {
  for (const number of numbers) {
    attempting(attemptsIn(set)[number - 1]).setBoard("1");
    attempting(attemptsIn(set)[number - 1]).onSolved();
  }
}

test("a room tells one untitled set from another", () => {
  const [first, second] = [given(addSet(setOf(""))), given(addSet(setOf("")))];
  solve(first, 1, 2);
  const progress = reportOf(first);
  expect(allWorks([second, first].map(workOf), { 0: progress }).map((work) => marksOf(work, progress))).toEqual([
    [undefined, undefined],
    ["solved", "solved"],
  ]);
});

test("a set that is reordered and set again has one table, in which a problem counts once", () => {
  const id = addSet(setOf("Friday", 3));
  const before = given(id);
  solve(before, 1);
  changeSet(id, ({ problems }) => ({ title: "Monday", problems: problems.toReversed() }));
  const progress = { ...reportOf(before), ...reportOf(given(id)) };
  const works = allWorks([given(id), before].map(workOf), { 0: progress });
  expect(works.map((work) => [work.title, marksOf(work, progress)])).toEqual([
    ["Monday", [undefined, undefined, "solved"]],
  ]);
});

test("a result goes to its own set, and one that names no set fits both", () => {
  const file = setOf("Friday");
  const ids = ["6A", "6B"].map((title) => {
    const id = keepSet(file);
    changeSet(id, () => ({ title }));
    return id;
  });
  const fitting = (set) => setsFor({ code: codeOf(set), name: "Ann" }).map((fit) => fit.set.title);
  solve(given(ids[0]), 1);
  expect([...ids.map(given), file].map((set) => fitting(set).sort())).toEqual([["6A"], ["6B"], ["6A", "6B"]]);
});

test("a set keeps its identity through its file, and a second copy gets another", () => {
  const file = formatSet({ ...setOf("Friday"), id: "from-home" });
  expect([keepSet(parseSet(file)), keepSet(parseSet(file))]).toEqual(["from-home", "from-home"]);
  changeSet("from-home", () => ({ title: "6A" }));
  expect(keepSet(parseSet(file))).not.toBe("from-home");
});

test("a set that was reordered in another browser and is brought over again reads the codes given out there", () => {
  const first = { ...setOf("Friday"), id: "at-home" };
  const second = { ...first, problems: first.problems.toReversed() };
  const ids = [first, second, second].map(keepSet);
  expect(ids[2]).toBe(ids[1]);
  solve(second, 1);
  const fitting = (set) => setsFor({ code: codeOf(set), name: "Ann" }).map(({ id }) => id);
  expect([first, second].map(fitting)).toEqual([[ids[0]], [ids[1]]]);
});

test("a homework problem is unsolved in a test", () => {
  const file = setOf("");
  const [homework, exam] = [given(addSet(file)), given(addSet(file))];
  solve(homework, 1);
  expect([attainmentsIn(homework)[0], attemptsIn(exam)[0].value]).toEqual([
    "clean",
    { board: "", attainment: "untried", slipped: false },
  ]);
});

test("version 1's work shows in its links alone, until it is cleared", () => {
  const link = setOf("Old");
  attemptsByKey.at(problemKey(link.problems[0])).value = { board: "5", attainment: "mended", slipped: true };
  attempting(attemptsIn(link)[0]).setBoard("6");
  expect(attemptsIn(link)[0].value).toMatchObject({ board: "6", attainment: "mended" });
  expect(attainmentsIn(given(addSet(link)))).toEqual(["untried", "untried"]);
  forgetAttempts(link);
  expect(attainmentsIn(link)).toEqual(["untried", "untried"]);
});

test("a problem that is given another task keeps its column", () => {
  const id = addSet(setOf("Friday"));
  const before = given(id);
  solve(before, 2);
  changeSet(id, ({ problems: [first, second] }) => ({
    problems: [first, { ...second, given: { ...second.given, shots: 9 } }],
  }));
  const [{ entry }] = setsFor({ code: codeOf(before), name: "Ann" });
  addEntry(id, entry);
  const [former] = formerProblems(keptSet(id).set);
  expect([former.number, entry.attainments[former.key]]).toEqual([2, "clean"]);
});

test("the page's own move is no try, and a mistake can be taken back", () => {
  const [held] = attemptsIn(setOf(""));
  attempting(held).setBoard("1-2", "page");
  expect(held.value.attainment).toBe("untried");
  attempting(held).onMistake()();
  attempting(held).onSolved();
  expect(held.value.attainment).toBe("clean");
});

const entry = (name, a, b, at) => ({ name, attainments: { a, b }, at });

test.each([
  [
    "by the links' times",
    [entry("Ann", "tried", "clean", 20), entry("ann", "clean", "tried", 10)],
    "1 earlier,0 latest",
  ],
  ["by the work, from codes", [entry("Ann", "clean", "mended"), entry("Ann", "clean", "tried")], "1 earlier,0 latest"],
  [
    "only as entered, if neither grew from the other",
    [entry("Ann", "clean", "tried"), entry("Ann", "tried", "clean")],
    "0 enteredEarlier,1 enteredLast",
  ],
  ["not at all without a name", [entry("", "clean", "clean"), entry("", "clean", "tried")], "1 undefined,0 undefined"],
])("two hand-ins are ordered %s", (_, entries, shown) => {
  expect(String(inOrder(entries, "en").map((each) => `${entries.indexOf(each.entry)} ${each.order}`))).toBe(shown);
});
