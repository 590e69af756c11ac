import { expect, test } from "vitest";
import { destinationOf } from "./destination.js";

const HERE = "http://192.168.1.5:8080";

test.each([
  ["kletka#/adviser?rules=classic&position=c3+miss", "#/adviser?rules=classic&position=c3+miss"],
  ["Look (https://example.org/k/#/solitaire?p=21-1-1-4)! Bye", "#/solitaire?p=21-1-1-4"],
  ["Kletka 2026-01-02 🚢 41 «kletka#/daily/2026-01-02»", "#/daily/2026-01-02"],
  ["file:///home/me/kletka.html#/lessons", "#/lessons"],
  [`${HERE}/#/rooms/ACE234`, "#/rooms/ACE234"],
  ["http://127.0.0.1:8080/#/online/id/token", "#/online/id/token"],
  [" асе 234\n", "#/rooms/ACE234"],
  ["ACE2 3456", "#/rooms/ACE23456"],
  ["ACE2-34", "#/sets/results?code=ACE234"],
  ["ace2 3456 7", "#/sets/results?code=ACE234567"],
])("%j leads to %s", (text, to) => expect(destinationOf(text, HERE)).toEqual({ to }));

test("what another server keeps is opened there", () => {
  expect(destinationOf("join: http://10.0.0.2:8080/#/rooms/ACE234", HERE).elsewhere.host).toBe("10.0.0.2:8080");
});

test.each(["", "hello there", "https://example.org/", "ACE"])("%j leads nowhere", (text) => {
  expect(destinationOf(text, HERE)).toBeNull();
});
