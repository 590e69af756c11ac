import { expect, test } from "vitest";
import { kletka } from "../src/testing/cli.js";
import { fixture } from "../src/testing/fixtures.js";

/** The released values. New fields may join them, messages may be reworded, and sums may round differently. */
function valuesOf(value) {
  if (typeof value === "number" && !Number.isInteger(value)) return expect.closeTo(value, 10);
  if (Array.isArray(value)) return value.map(valuesOf);
  if (value === null || typeof value !== "object") return value;
  const fields = Object.entries(value).filter(([name]) => name !== "message");
  return Object.fromEntries(fields.map(([name, inner]) => [name, valuesOf(inner)]));
}

/** Each field's path and type, for output that depends on how the computer plays. */
function fieldsOf(value, path = "") {
  if (value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([name, inner]) => fieldsOf(inner, `${path}.${name}`));
}

/** Fields that CHANGELOG.md withdraws. */
const WITHDRAWN = ["par", "skill"];
const withoutWithdrawn = (name, value) => (WITHDRAWN.includes(name) ? undefined : value);

const cases = JSON.parse(JSON.stringify(fixture("v1/commands"), withoutWithdrawn)).map((released) => [
  released.args.join(" "),
  released,
]);

test.each(cases)("kletka %s prints the JSON that was released", (_, { args, input, compare, status, json }) => {
  const now = kletka([...args, "--json", "--seed", "1"], { input });
  expect(now.status, now.stderr).toBe(status);
  if (compare === "values") expect(now.json).toMatchObject(valuesOf(json));
  else expect(fieldsOf(now.json)).toEqual(expect.arrayContaining([...new Set(fieldsOf(json))]));
});
