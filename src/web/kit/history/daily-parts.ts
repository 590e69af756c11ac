import { createContext } from "preact";
import type { Message } from "../../../i18n/translate.js";
import { href } from "../router.js";
import { language } from "../settings.js";
import type { DailyResult } from "./daily.js";
import type { Day } from "./days.js";

/** A game's part of the daily challenge. */
export interface DailyPart {
  /** Names it in addresses and in stored results, so it never changes. */
  readonly part: string;
  readonly name: Message;
  readonly task: Message;
  /** Present if it is played on its game's own screen. */
  href?(day: Day): string;
  /** A result in a few words, which tell nothing of the solution. */
  scoreText(result: DailyResult): string;
  /** The same with a picture or two, to paste into a chat. */
  chatLine(result: DailyResult): string;
}

/** All the parts, in order. The frame gives them, so that one game's part can lead to another's. */
export const DailyParts = createContext<readonly DailyPart[]>([]);

export const partHref = (day: Day, daily: DailyPart): string => daily.href?.(day) ?? href(`daily/${day}/${daily.part}`);

export function dayName(day: Day, options: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" }): string {
  return new Date(day).toLocaleDateString(language.value, { ...options, timeZone: "UTC" });
}
