import { IntlMessageFormat } from "intl-messageformat";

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

export function translator(language: Language): Translate {
  const compiled = new Map<Message, IntlMessageFormat>();
  const translate = (message: Message, params: MessageParams = {}): string => {
    let format = compiled.get(message);
    if (!format) {
      format = new IntlMessageFormat(message[language], language, undefined, { ignoreTag: true });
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
