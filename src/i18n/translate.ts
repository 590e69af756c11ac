import { type Formatters, IntlMessageFormat } from "intl-messageformat";

export type Language = "en" | "ru";
export const LANGUAGES = ["en", "ru"] as const satisfies readonly Language[];

/** One text in every language, in ICU syntax. Keeping them side by side means none can be missing. */
export type Message = Readonly<Record<Language, string>> & {
  /** The same for a hunt game whose sides are animals. See `withCast`. */
  readonly cast?: Message;
};
export type Catalogue = Readonly<Record<string, Message>>;
export type MessageParams = Readonly<Record<string, string | number | bigint>>;

export interface Translate {
  (message: Message, params?: MessageParams): string;
  readonly language: Language;
}

// The first `Intl.NumberFormat` loads data for every locale, which takes a tenth of a short command's time. So our own
// languages are not looked up there, and a small whole number, which is the same in both, is written without it.
IntlMessageFormat.resolveLocale = (language) => new Intl.Locale(String(language));

function byOptions<Options, T>(make: (options?: Options) => T): (options?: Options) => T {
  const made = new Map<string, T>();
  return (options) => {
    const key = JSON.stringify(options);
    if (!made.has(key)) made.set(key, make(options));
    return made.get(key)!;
  };
}

function formattersFor(language: Language): Formatters {
  const numbers = byOptions((options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(language, options));
  const plurals = byOptions((options?: Intl.PluralRulesOptions) => new Intl.PluralRules(language, options));
  const format = (value: number, options?: Intl.NumberFormatOptions): string =>
    !options && /^\d{1,3}$/.test(String(value)) ? String(value) : numbers(options).format(value);
  return {
    getNumberFormat: (_, options) =>
      ({ format: (value: number) => format(value, options as never) }) as Intl.NumberFormat,
    getPluralRules: (_, options) => plurals(options),
    getDateTimeFormat: (_, options) => new Intl.DateTimeFormat(language, options),
  };
}

export function translator(language: Language): Translate {
  const compiled = new Map<Message, IntlMessageFormat>();
  const formatters = formattersFor(language);
  const translate = (message: Message, params: MessageParams = {}): string => {
    let format = compiled.get(message);
    if (!format) {
      format = new IntlMessageFormat(message[language], language, undefined, { ignoreTag: true, formatters });
      compiled.set(message, format);
    }
    return [format.format(params)].flat().join("");
  };
  return Object.assign(translate, { language });
}

/** The first language that we have among locale tags such as `ru-RU` or `ru_RU.UTF-8`. */
export function pickLanguage(tags: readonly (string | undefined)[]): Language {
  for (const tag of tags) {
    const language = LANGUAGES.find((known) => known === tag?.toLowerCase().split(/[-_.]/)[0]);
    if (language) return language;
  }
  return "en";
}
