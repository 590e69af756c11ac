import { sumOf } from "../../core/sum.js";
import { type RaceView, type Runner, raceLink } from "../../wire/race.js";
import type { RoomViewer } from "../../wire/rooms.js";
import type { SharedView } from "./room-view.js";

/** A race as it is stored. */
export interface Race {
  readonly number: number;
  readonly problems: readonly { readonly task: string }[];
  /** In the server's uptime, so that a restart costs nobody any time. */
  readonly began: number;
  readonly stopped?: true;
}

/** One pupil's part in a race, as it is stored. */
export interface Run {
  readonly race: number;
  /** For each problem. A 1 is a solution, and stays. */
  readonly shares: readonly number[];
  readonly time: number | null;
}

export const runIn = (race: Race, run: Run | undefined): Run =>
  run?.race === race.number ? run : { race: race.number, shares: race.problems.map(() => 0), time: null };

/** Setting other work stops a race too. */
export const isRunning = (room: string, race: Race, { assignment }: SharedView): boolean =>
  !race.stopped && assignment?.link === raceLink(room, race.number);

type Unplaced = Omit<Runner, "place">;

const countSolved = ({ solved }: Unplaced): number => solved.filter(Boolean).length;

/** More solved, and then sooner. */
const compare = (a: Unplaced, b: Unplaced): number => countSolved(b) - countSolved(a) || (a.time ?? 0) - (b.time ?? 0);

export function raceView(
  room: string,
  race: Race,
  view: SharedView,
  viewer: RoomViewer,
  runOf: (player: number) => Run | undefined,
): RaceView {
  const running = isRunning(room, race, view);
  const field = view.standings
    .filter(({ status }) => status !== "removed")
    .map(({ player, name }): Unplaced => {
      const { shares, time } = runIn(race, runOf(player));
      return { player, name, solved: shares.map((share) => share === 1), share: sumOf(shares) / shares.length, time };
    })
    .sort((a, b) => compare(a, b) || a.player - b.player);
  const placeOf = (runner: Unplaced): number | null =>
    runner.share === 1 || (!running && runner.time !== null)
      ? 1 + field.findIndex((other) => compare(other, runner) === 0)
      : null;
  return {
    number: race.number,
    problems: viewer.role === "spectator" ? undefined : race.problems,
    running,
    isSet: view.assignment?.link === raceLink(room, race.number),
    runners: field
      .filter(({ player }) => viewer.role !== "player" || player === viewer.player)
      .map((runner) => ({ ...runner, place: placeOf(runner) })),
  };
}
