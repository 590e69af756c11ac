import { readdirSync, readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { KletkaError } from "../core/errors.js";
import { describeError } from "./describe-error.js";
import { ERROR_MESSAGES } from "./errors/index.js";
import { pickLanguage } from "./translate.js";

const modules = import.meta.glob(["./**/*.ts", "!./**/*.test.ts", "!./errors/{index,later,page}.ts"], { eager: true });

function messagesIn(value, path) {
  if (typeof value !== "object" || value === null) return [];
  if (typeof value.en === "string") return [{ path, ...value }];
  return Object.entries(value).flatMap(([key, item]) => messagesIn(item, `${path} ${key}`));
}

const flatten = (elements) =>
  elements.flatMap((element) => [element, ...Object.values(element.options ?? {}).flatMap((o) => flatten(o.value))]);
const elementsOf = (text) => flatten(parse(text, { ignoreTag: true }));
const parametersOf = (text) => {
  const named = elementsOf(text).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound);
  return [...new Set(named.map(({ value }) => value))].sort();
};

const messages = messagesIn(modules, "");

describe("every message", () => {
  test("takes the same parameters in both languages", () => {
    expect(messages.length).toBeGreaterThan(0);
    for (const { path, en, ru } of messages) expect(parametersOf(ru), path).toEqual(parametersOf(en));
  });

  test("has all the Russian plural forms", () => {
    for (const { path, ru } of messages) {
      for (const plural of elementsOf(ru).filter(({ type }) => type === TYPE.plural)) {
        expect(Object.keys(plural.options), path).toEqual(expect.arrayContaining(["one", "few", "many", "other"]));
      }
    }
  });
});

describe("error codes", () => {
  const source = new URL("..", import.meta.url);
  const thrown = readdirSync(source, { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(new URL(file, source), "utf8").matchAll(/new KletkaError\(\s*"([^"]+)"/g)])
    .map((match) => match[1]);

  test("each code that is thrown has words", () => {
    expect(thrown.filter((code) => !(code in ERROR_MESSAGES))).toEqual([]);
  });

  test("each code's words use only the parameters that its type has", () => {
    const folder = new URL("core/error-codes/", source);
    const types = readdirSync(folder)
      .map((file) => readFileSync(new URL(file, folder), "utf8"))
      .join("");
    for (const [code, { en }] of Object.entries(ERROR_MESSAGES)) {
      const [, fields] = new RegExp(`\\n  "?${code}"?: (\\{[^}]*|NoParams)`).exec(types);
      expect(fields.match(/\w+(?=\??:)/g) ?? [], code).toEqual(expect.arrayContaining(parametersOf(en)));
    }
  });

  test("no code is worded twice", () => {
    const codes = messages.filter(({ path }) => path.includes("./errors/")).map(({ path }) => path.split(" ").at(-1));
    expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
  });

  test("an error names its place, then its cause", () => {
    const error = new KletkaError("bad-json", { text: "}" }, { file: "a.json", line: 2, column: 5 });
    expect(describeError(error)).toBe("a.json, line 2, column 5: This is not valid JSON: “}” was not expected here.");
    expect(describeError(error, "ru")).toContain("строка 2, позиция 5: Ошибка в JSON");
  });
});

test("the language follows the first known locale", () => {
  expect(pickLanguage([undefined, "de-DE", "ru_RU.UTF-8", "en"])).toBe("ru");
  expect(pickLanguage(["C"])).toBe("en");
});
