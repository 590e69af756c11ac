import * as z from "zod/mini";
import { historyWords } from "../../../i18n/web/history.js";
import { storedKind } from "../store/kinds.js";
import { union } from "../store/merges.js";
import { readText } from "../store/storage.js";
import { type Day, earliestDayInTime, isDay, type Streak, streakOf } from "./days.js";

const oneTry = z.object({
  day: z.string().check(z.refine(isDay)),
  part: z.string(),
  /** Shots at the fleet, wrong tries in the hunt, or seconds on the puzzle. */
  score: z.number().check(z.gte(0)),
  /** Admiral's shots at the same fleet. */
  admiral: z.optional(z.int()),
  /** For each move of the hunt, whether it was found at the first try. */
  clean: z.optional(z.array(z.boolean())),
  helped: z.optional(z.boolean()),
  /** Played after its date, and so no part of a streak. */
  late: z.boolean(),
});

/** `others` are tries at the same part that were made on other devices, and came with a backup. */
const dailyResult = z.extend(oneTry, { others: z.optional(z.array(oneTry)) });

export type DailyResult = z.infer<typeof dailyResult>;

const results = storedKind({
  key: "daily:*",
  what: historyWords.daily,
  read: (stored) => dailyResult.parse(stored),
  merge(mine, theirs) {
    const triesIn = ({ others = [], ...own }: DailyResult) => [own, ...others];
    // One made on its date goes first, so that no streak is broken.
    const [first, ...others] = union(triesIn(mine), triesIn(theirs)).sort((a, b) => Number(a.late) - Number(b.late));
    return others.length > 0 ? { ...first!, others } : first!;
  },
});

const keptDaily = (day: Day, part: string) => results.at(`${day}:${part}`);

export const dailyResultOf = (day: Day, part: string): DailyResult | undefined => keptDaily(day, part).value;

export const dailyResults = (): DailyResult[] => [...results.all().values()];

/** Whether a part that the daily screen poses has been begun and not finished. */
export const isHalfPlayed = (day: Day, part: string): boolean =>
  !dailyResultOf(day, part) && readText(`daily-play:${day}:${part}`) !== null;

/** Only the first result of a date's part counts. */
export function recordDaily(day: Day, part: string, result: Omit<DailyResult, "day" | "part" | "late">): void {
  const known = keptDaily(day, part);
  if (!known.peek()) known.value = { day, part, ...result, late: day < earliestDayInTime() };
}

/** Any one part keeps a streak alive. */
export function dailyStreak(now: Day): Streak {
  const days = dailyResults().flatMap(({ day, late }) => (late ? [] : [day]));
  const { current, longest } = streakOf(days, now);
  // While yesterday can still be played, the run up to the day before it is not broken.
  return { current: Math.max(current, streakOf(days, earliestDayInTime()).current), longest };
}
