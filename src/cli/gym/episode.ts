/** What the learner is told after a reset or a step. One that may be given again is frozen, and is then written only once. */
export interface Reply {
  readonly observation: object;
  /** Absent only where the reset asked for that. */
  readonly legal?: readonly string[];
  readonly reward: number;
  readonly done: boolean;
  /** The hint's move, where the reset asked for it. It is null once the episode is done. */
  readonly expert?: string | null;
}

/** One game, in which the learner makes the calls. */
export interface Episode {
  /** The reply to the reset. */
  readonly opening: Reply;
  /** Throws if the move is refused, and the episode is then as it was. */
  step(move: string): Reply;
}
