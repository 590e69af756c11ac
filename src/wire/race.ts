export const RACE_PROBLEMS = 10;

/** The address that a race's assignment has. */
export const raceLink = (room: string, number: number): string => `#/race/${room}/${number}`;

/** How one pupil stands. It never holds their marks. */
export interface Runner {
  readonly player: number;
  readonly name: string;
  /** For each problem, whether the server has had a solution. */
  readonly solved: readonly boolean[];
  /** From 0 to 1: how much is filled in, rightly or not. Only solving everything gives 1. */
  readonly share: number;
  /** Milliseconds from the start to the latest solution. Null with none. */
  readonly time: number | null;
  /** Null until they have solved everything, or the race has stopped with something solved. */
  readonly place: number | null;
}

export interface RaceView {
  /** Counts the room's races from 1. */
  readonly number: number;
  /** Each as in a set's file. Spectators get none. */
  readonly problems?: readonly unknown[];
  readonly running: boolean;
  /** Whether it is still the class's work, as it may be after it has stopped. */
  readonly isSet: boolean;
  /** The leader first. A player gets only their own. */
  readonly runners: readonly Runner[];
}
