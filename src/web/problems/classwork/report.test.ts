import "../../../testing/page-in-node.js";
import { expect, test, vi } from "vitest";
import { doneInRooms } from "../stored.js";
import { sendProgress } from "./report.js";

const WORK = { "lesson/six/boats": "solved" };

test.each([
  ["a removed pupil", () => Response.json({ error: { code: "not-your-room", params: {} } }, { status: 403 })],
  ["a copy with no server", () => new Response("Not found", { status: 404 })],
])("the report of %s stops, and goes through later, once", async (id, refuse) => {
  const seat = { id, token: "token" };
  doneInRooms.at(id).value = WORK;
  const fetch = vi.spyOn(globalThis, "fetch").mockImplementation(async () => refuse());
  await sendProgress(seat);

  fetch.mockClear().mockImplementation(async () => Response.json({}));
  await sendProgress(seat);
  await sendProgress(seat);
  expect(fetch.mock.calls.map(([, { body }]) => JSON.parse(body).items)).toEqual([WORK]);
  fetch.mockRestore();
});
