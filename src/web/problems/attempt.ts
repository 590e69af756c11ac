/** How far a pupil has got with a problem. `mended` is solved after a mistake, and `clean` with none. */
export const ATTAINMENTS = ["untried", "tried", "mended", "clean"] as const;
export type Attainment = (typeof ATTAINMENTS)[number];

export const isDone = (attainment: Attainment | undefined): boolean =>
  attainment === "mended" || attainment === "clean";

/** One pupil's work on one problem. */
export interface Attempt {
  readonly board: string;
  readonly attainment: Attainment;
  /** Whether there has been a wrong answer. Starting again does not clear it. */
  readonly slipped: boolean;
  /** When the pupil last did something, in milliseconds since 1970. */
  readonly at?: number;
}

export const UNTRIED: Attempt = { board: "", attainment: "untried", slipped: false };

/** `attempt`, having got as far as either. A mistake counts until there is a success. */
export function joined(attempt: Attempt, other: Attempt): Attempt {
  const rank = ({ attainment }: Attempt): number => ATTAINMENTS.indexOf(attainment);
  const { attainment, slipped } = rank(other) > rank(attempt) ? other : attempt;
  return { ...attempt, attainment, slipped: isDone(attainment) ? slipped : attempt.slipped || other.slipped };
}

/** An attempt as a problem's body sees and changes it. */
export interface Attempting {
  /**
   * The board as a short text of the task's own making, or "" at first. It survives a reload and travels in
   * shared links, so it may be anything at all: read it with care.
   */
  readonly board: string;
  /** Whether it has ever been solved. */
  readonly done: boolean;
  /** A change that the page makes by itself, such as the computer's move, is no try. */
  setBoard(text: string, by?: "page"): void;
  /** Notes a wrong answer, and returns a way to take that back. */
  onMistake(): () => void;
  onSolved(): void;
}

/** Where an attempt is held, such as a signal. */
export interface HeldAttempt {
  value: Attempt;
}

export function attempting(attempt: HeldAttempt): Attempting {
  const change = (to: Partial<Attempt>): void => {
    attempt.value = { ...attempt.value, ...to };
  };
  return {
    board: attempt.value.board,
    done: isDone(attempt.value.attainment),
    setBoard(board, by) {
      const { attainment } = attempt.value;
      change(by ? { board } : { board, at: Date.now(), attainment: isDone(attainment) ? attainment : "tried" });
    },
    onMistake() {
      const { slipped } = attempt.value;
      if (!slipped) change({ slipped: true });
      return () => change({ slipped });
    },
    onSolved() {
      const { attainment, slipped } = attempt.value;
      // Only the first success counts.
      if (!isDone(attainment)) change({ attainment: slipped ? "mended" : "clean" });
    },
  };
}
