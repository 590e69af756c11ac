import { afterEach, expect, test, vi } from "vitest";
import { dayNumber, daysAfter, isDay, isOpenDay, streakOf, today } from "./days.js";

afterEach(() => vi.unstubAllEnvs());

test.each(["2027-02-29", "2027-13-01", "2027-1-1", "today", "", "2027-01-01T00:00"])("“%s” is no date", (text) => {
  expect(isDay(text)).toBe(false);
});

test("the date is the device's own, and days count alike across a change of the clocks", () => {
  const noon = Date.parse("2027-03-14T12:30Z");
  for (const [zone, day] of [
    ["Pacific/Auckland", "2027-03-15"],
    ["America/New_York", "2027-03-14"],
  ]) {
    vi.stubEnv("TZ", zone);
    expect(today(noon)).toBe(day);
    expect(dayNumber("2027-03-15") - dayNumber("2027-03-13")).toBe(2);
    expect(daysAfter("2028-02-28", 2)).toBe("2028-03-01");
  }
});

test("a date opens when it begins in the earliest zone", () => {
  expect(isOpenDay("2027-01-02", Date.parse("2027-01-01T09:59Z"))).toBe(false);
  expect(isOpenDay("2027-01-02", Date.parse("2027-01-01T10:00Z"))).toBe(true);
});

test("a streak lives until a whole day is missed", () => {
  const days = ["2026-12-20", "2026-12-21", "2026-12-22", "2027-01-01", "2026-12-31", "2027-01-01"];
  expect(streakOf(days, "2027-01-01")).toEqual({ current: 2, longest: 3 });
  expect(streakOf(days, "2027-01-02").current).toBe(2);
  expect(streakOf(days, "2027-01-03").current).toBe(0);
  expect(streakOf([], "2027-01-03")).toEqual({ current: 0, longest: 0 });
});
