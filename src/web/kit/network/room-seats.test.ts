import "../../../testing/page-in-node.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { attendRoom, currentRoomSeat, keepRoomSeat, roomSeatIn } from "./room-seats.js";

const [MINUTE, WEEK] = [60_000, 7 * 86_400_000];

test("a host's current room is the first one opened today, until another is attended", () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(vi.useRealTimers);
  const after = (ms, action) => {
    vi.setSystemTime(Date.now() + ms);
    action();
    return currentRoomSeat("host")?.id;
  };
  const attend = (id) => () => attendRoom({ id, token: id, role: "host", title: id });
  const lookAt = (id) => () => keepRoomSeat(roomSeatIn(id));

  expect([after(0, attend("a")), after(MINUTE, attend("b")), after(MINUTE, lookAt("a"))]).toEqual(["a", "b", "b"]);
  expect(after(WEEK, () => {})).toBeUndefined();
  expect([after(0, lookAt("a")), after(MINUTE, lookAt("b")), after(MINUTE, attend("b"))]).toEqual(["a", "a", "b"]);
});
