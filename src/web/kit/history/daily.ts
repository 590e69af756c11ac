import * as z from "zod/mini";
import { historyWords } from "../../../i18n/web/history.js";
import { keptOrSetAside, keptUnder } from "../store/set-aside.js";
import { type Day, isDay, type Streak, streakOf, today } from "./days.js";

const DAILY = "daily:";
/** A challenge that runs a little past midnight still counts for its own date. */
const GRACE_MS = 2 * 3_600_000;

export const DAILY_PARTS = ["fleet", "hunt", "puzzle"] as const;
export type DailyPart = (typeof DAILY_PARTS)[number];

const dailyResult = z.object({
  day: z.string().check(z.refine(isDay)),
  part: z.literal(DAILY_PARTS),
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

export type DailyResult = z.infer<typeof dailyResult>;

const read = (stored: unknown): DailyResult | undefined => z.optional(dailyResult).parse(stored);
const keptDaily = (day: Day, part: DailyPart) => keptOrSetAside(`${DAILY}${day}:${part}`, historyWords.daily, read);

export const dailyResultOf = (day: Day, part: DailyPart): DailyResult | undefined => keptDaily(day, part).value;

export const dailyResults = (): DailyResult[] => keptUnder(DAILY, historyWords.daily, read);

/** Only the first result of a date's part counts. */
export function recordDaily(day: Day, part: DailyPart, result: Omit<DailyResult, "day" | "part" | "late">): void {
  const known = keptDaily(day, part);
  if (!known.peek()) known.value = { day, part, ...result, late: today(Date.now() - GRACE_MS) > day };
}

/** Any one part keeps a streak alive. */
export function dailyStreak(now: Day): Streak {
  return streakOf(
    dailyResults().flatMap(({ day, late }) => (late ? [] : [day])),
    now,
  );
}
