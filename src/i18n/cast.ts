import { capitalised } from "../core/text.js";
import type { Language, Message, MessageParams, Translate } from "./translate.js";

/**
 * The nouns that a `cast` message may use. The pack is always plural, and the prey singular and masculine, so one
 * sentence serves every cast. `one` is one of the pack. Russian adds the genitive (`Of`, which for the living is also the
 * accusative) and the dative (`To`). Each also comes with a capital, as `Pack` or `PreyTo`.
 */
const NOUNS: Readonly<Record<string, Readonly<Record<Language, Readonly<Record<string, string>>>>>> = {
  wolf: {
    en: { pack: "sheep", one: "sheep", prey: "wolf" },
    ru: { pack: "овцы", packOf: "овец", packTo: "овцам", one: "овца", prey: "волк", preyOf: "волка", preyTo: "волку" },
  },
  hare: {
    en: { pack: "hounds", one: "hound", prey: "hare" },
    ru: {
      pack: "гончие",
      packOf: "гончих",
      packTo: "гончим",
      one: "гончая",
      prey: "заяц",
      preyOf: "зайца",
      preyTo: "зайцу",
    },
  },
  bear: {
    en: { pack: "hunters", one: "hunter", prey: "bear" },
    ru: {
      pack: "охотники",
      packOf: "охотников",
      packTo: "охотникам",
      one: "охотник",
      prey: "медведь",
      preyOf: "медведя",
      preyTo: "медведю",
    },
  },
  vulture: {
    en: { pack: "crows", one: "crow", prey: "vulture" },
    ru: {
      pack: "вороны",
      packOf: "ворон",
      packTo: "воронам",
      one: "ворона",
      prey: "гриф",
      preyOf: "грифа",
      preyTo: "грифу",
    },
  },
  tiger: {
    en: { pack: "leopards", one: "leopard", prey: "tiger" },
    ru: {
      pack: "леопарды",
      packOf: "леопардов",
      packTo: "леопардам",
      one: "леопард",
      prey: "тигр",
      preyOf: "тигра",
      preyTo: "тигру",
    },
  },
  "hunted-hare": {
    en: { pack: "hunters", one: "hunter", prey: "hare" },
    ru: {
      pack: "охотники",
      packOf: "охотников",
      packTo: "охотникам",
      one: "охотник",
      prey: "заяц",
      preyOf: "зайца",
      preyTo: "зайцу",
    },
  },
  fox: {
    en: { pack: "geese", one: "goose", prey: "fox" },
    ru: { pack: "гуси", packOf: "гусей", packTo: "гусям", one: "гусь", prey: "лис", preyOf: "лиса", preyTo: "лису" },
  },
};

/** A translator that says "the sheep" and "the wolf" for White and Black, in each message that has such a wording. */
export function withCast(t: Translate, cast: unknown): Translate {
  if (typeof cast !== "string" || !Object.hasOwn(NOUNS, cast)) return t;
  const forms = Object.entries(NOUNS[cast]![t.language]);
  const nouns = Object.fromEntries([...forms, ...forms.map((pair) => pair.map(capitalised))]);
  const retell = (message: Message, params?: MessageParams): string =>
    t(message.cast ?? message, { ...nouns, ...params });
  return Object.assign(retell, { language: t.language });
}
