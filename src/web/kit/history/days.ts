/** A date of the calendar, written `YYYY-MM-DD`. Such texts sort by date. */
export type Day = string;

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** A Monday. Every date's challenge is counted from it, so it never moves. */
const DAY_ZERO = Date.parse("2026-01-05");
/** The easternmost clocks are this far ahead of UTC. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;

const dayInUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);

/** The date by this device's clock. */
export const today = (now = Date.now()): Day => dayInUtc(now - new Date(now).getTimezoneOffset() * 60_000);

/** A challenge that runs until 2 a.m. still counts for its own date. */
export const earliestDayInTime = (now = Date.now()): Day => today(now - 2 * HOUR_MS);

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayInUtc(Date.parse(text)) === text;
}

/** Whether the date has begun anywhere on Earth, so that a link from a friend in the east opens. */
export const isOpenDay = (text: string, now = Date.now()): boolean =>
  isDay(text) && text <= dayInUtc(now + EARLIEST_ZONE_MS);

export const dayNumber = (day: Day): number => (Date.parse(day) - DAY_ZERO) / DAY_MS;

export const daysAfter = (day: Day, count: number): Day => dayInUtc(Date.parse(day) + count * DAY_MS);

/** The dates whose challenges would count for a streak now. */
export const daysInTime = (now = Date.now()): Day[] =>
  [0, 1, 2].map((count) => daysAfter(earliestDayInTime(now), count)).filter((day) => isOpenDay(day, now));

export interface Streak {
  /** Days in a row up to today, or up to yesterday while today is still to play. */
  readonly current: number;
  readonly longest: number;
}

export function streakOf(days: Iterable<Day>, now: Day): Streak {
  const runs = new Map<Day, number>();
  for (const day of [...new Set(days)].sort()) runs.set(day, (runs.get(daysAfter(day, -1)) ?? 0) + 1);
  const current = [1, 0, -1].map((offset) => runs.get(daysAfter(now, offset)) ?? 0);
  return { current: Math.max(...current), longest: Math.max(0, ...runs.values()) };
}
