import { at } from "../../core/errors.js";
import { raceLink } from "../../wire/race.js";
import { JUDGES } from "../games/sitting.js";
import { setAssignment } from "./classwork.js";
import type { LiveRoom } from "./live-room.js";
import { isRunning, runIn } from "./race-view.js";
import type { RoomBody } from "./requests.js";

/** Times are kept as finely as they are shown, so two that look the same share a place. */
const TICK_MS = 100;

/** A race is classwork, so that setting it calls every pupil to it. It takes the place of the last one. */
export async function startRace(room: LiveRoom, now: number, { title, problems }: RoomBody<"race">): Promise<void> {
  const admitted = problems.map((problem, index) => ({
    task: problem.task,
    question: problem.question,
    ...at({ field: `problems[${index}]` }, () => JUDGES[problem.task]!.admit(problem)),
  }));
  const number = (room.race?.number ?? 0) + 1;
  await room.saveRace({ number, problems: admitted, began: now });
  await setAssignment(room, { title, link: raceLink(room.state.head.id, number) });
}

export async function stopRace(room: LiveRoom): Promise<void> {
  if (room.race && !room.race.stopped) await room.saveRace({ ...room.race, stopped: true });
}

/** Gives the projector back to the tournament. The race's table stays with the host. */
export async function withdrawRace(room: LiveRoom): Promise<void> {
  const { race, state, view } = room;
  if (race && view.assignment?.link === raceLink(state.head.id, race.number)) await room.assign(null);
}

/** Judges a pupil's boards, and keeps no marks. They may be sent again. Those for a race that has stopped are ignored. */
export async function judgeBoards(
  room: LiveRoom,
  player: number,
  now: number,
  { number, boards }: RoomBody<"raceBoards">,
): Promise<void> {
  const { race } = room;
  if (race?.number !== number || !isRunning(room.state.head.id, race, room.view)) return;
  const before = runIn(race, room.runOf(player));
  const shares = race.problems.map((problem, index) => {
    const [known, board] = [before.shares[index]!, boards[index]];
    if (known === 1 || board === undefined) return known;
    return (
      Math.round(100 * at({ field: `boards[${index}]` }, () => JUDGES[problem.task]!.shareOf(problem, board))) / 100
    );
  });
  if (String(shares) === String(before.shares)) return;
  const hasSolved = shares.some((share, index) => share === 1 && before.shares[index] !== 1);
  await room.saveRun(player, {
    race: number,
    shares,
    time: hasSolved ? TICK_MS * Math.round((now - race.began) / TICK_MS) : before.time,
  });
}
