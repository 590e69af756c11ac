/** The server's only source of time, so that a test can move it by hand. It never reads the date, which may be wrong or jump. */
export interface Clock {
  /** Whole milliseconds since some moment in this process's life. */
  now(): number;
  /** Calls `tick` at this interval, until the returned function is called. */
  every(ms: number, tick: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Math.floor(performance.now()),
  every(ms, tick) {
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  },
};
