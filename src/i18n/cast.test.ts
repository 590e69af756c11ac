import { expect, test } from "vitest";
import { withCast } from "./cast.js";
import { LANGUAGES, translator } from "./translate.js";

const modules = import.meta.glob(["./**/*.ts", "!./**/*.test.ts"], { eager: true });

function castMessages(value) {
  if (typeof value !== "object" || value === null) return [];
  if (typeof value.en === "string") return value.cast ? [value] : [];
  return Object.values(value).flatMap(castMessages);
}

test("every retold message names the animals, with only the parameters of its plain wording", () => {
  const messages = castMessages(modules);
  expect(messages.length).toBeGreaterThan(30);
  for (const message of messages) {
    const names = [...message.en.matchAll(/\{(\w+)[,}]/g)].map((match) => match[1]);
    for (const side of ["white", "black"]) {
      const params = { ...Object.fromEntries(names.map((name) => [name, 2])), side, winner: side };
      for (const language of LANGUAGES) {
        const texts = ["wolf", "hare", "bear"].map((cast) => withCast(translator(language), cast)(message, params));
        expect(new Set(texts).size, message.en).toBe(3);
        expect(texts.join()).not.toMatch(/White|Black|[Бб]елы|[Чч]ёрн/);
      }
    }
  }
});
