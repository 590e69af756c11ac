/** Checks the boards of one task, for a race. */
export interface Judge {
  /** A problem's fields as a set's file has them, made sound. Throws if they are not a problem. */
  admit(problem: unknown): object;
  /** How much of an admitted problem's board is filled in, from 0 to 1. It is 1 only for a solution. */
  shareOf(problem: object, board: string): number;
}
