import { computed, effect } from "@preact/signals";
import { KletkaError } from "../../core/errors.js";
import { CYRILLIC_LETTERS, LATIN_LETTERS } from "../../core/letters.js";
import { describeFrom, lettersFor } from "../../i18n/describe.js";
import { PAGE_ERRORS } from "../../i18n/errors/page.js";
import {
  type Catalogue,
  LANGUAGES,
  type Message,
  type MessageParams,
  pickLanguage,
  translator,
} from "../../i18n/translate.js";
import { shell } from "../../i18n/web/shell.js";
import { withoutFlags } from "./page-wording.js";
import { isBare, route } from "./router.js";
import { keptChoice, keptSetting } from "./store/kept.js";

export const chosenLanguage = keptChoice("language", ["auto", ...LANGUAGES]);
export const theme = keptChoice("theme", ["auto", "light", "dark"]);
export const muted = keptChoice("muted", [false, true]);
export const chosenLetters = keptChoice("letters", ["auto", "latin", "cyrillic", "custom"]);
export const customLetters = keptSetting("custom-letters", (stored) =>
  typeof stored === "string" ? stored : "РЕСПУБЛИКА",
);
export const letteredRows = keptChoice("lettered-rows", [false, true]);

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const language = computed(() => {
  const framed = isBare.value ? LANGUAGES.find((known) => known === route.value.query.get("lang")) : undefined;
  return framed ?? (chosenLanguage.value === "auto" ? pickLanguage(navigator.languages) : chosenLanguage.value);
});

/** For shared helpers that take a `Translate`. */
export const translate = computed(() => translator(language.value));

/** A component that calls this is drawn again when the language changes. */
export function t(message: Message, params?: MessageParams): string {
  return translate.value(message, params);
}

/** Whether a typed alphabet can name columns: letters only, each once. */
export function isAlphabet(text: string): boolean {
  return /^\p{L}{1,40}$/u.test(text) && new Set(text.toLowerCase()).size === text.length;
}

/** A letter for every column of the widest board. A short custom alphabet goes on with the unused letters. */
export const letters = computed(() => {
  if (chosenLetters.value === "latin") return LATIN_LETTERS;
  if (chosenLetters.value === "cyrillic") return CYRILLIC_LETTERS;
  const custom = customLetters.value.toLowerCase();
  if (chosenLetters.value === "auto" || !isAlphabet(custom)) return lettersFor(language.value);
  return [...new Set(custom + (/[a-z]/.test(custom) ? LATIN_LETTERS : CYRILLIC_LETTERS))].join("");
});

const errorWords = { ...PAGE_ERRORS };

/** For code that loads later, and can meet errors of its own. */
export const addErrorWords = (more: Catalogue): void => void Object.assign(errorWords, more);

/** Any error in the reader's words. */
export function describe(error: unknown): string {
  if (error instanceof KletkaError) return withoutFlags(describeFrom(errorWords, error, language.value, letters.value));
  return t(shell.unexpected, { message: error instanceof Error ? error.message : String(error) });
}

// Making a format is slow, and a heat map needs one for every cell.
const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number | bigint, options?: Intl.NumberFormatOptions): string {
  const key = JSON.stringify([language.value, options]);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(language.value, options));
  return formats.get(key)!.format(value);
}

export function formatPercent(chance: number, digits = 0): string {
  return formatNumber(chance, { style: "percent", minimumFractionDigits: digits, maximumFractionDigits: digits });
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});
