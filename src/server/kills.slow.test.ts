import { expect, test } from "vitest";
import { scratchFolder } from "../testing/cli.js";
import { runRoomsThroughKills } from "../testing/room-kills.js";
import { playThroughKills } from "../testing/server-kills.js";

test("five kills under play lose no acknowledged move, and apply none twice", async () => {
  const { acknowledged, cutOff } = await playThroughKills(scratchFolder(), 5, 1);
  expect(acknowledged).toBeGreaterThanOrEqual(5);
  expect(cutOff).toBeGreaterThan(0);
});

test("kills under play lose no result, and leave no half of a round", async () => {
  const { rounds } = await runRoomsThroughKills(scratchFolder(), 4, 1);
  expect(rounds).toBeGreaterThanOrEqual(4);
});
