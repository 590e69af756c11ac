import { storedKind } from "../../kit/store/kinds.js";
import { further } from "../../kit/store/merges.js";
import { ATTAINMENTS, type Attainment, isDone } from "../../sets/result-code.js";

/** A pupil's work on one problem. */
export interface Work {
  readonly board: string;
  readonly attainment: Attainment;
  /** Whether there has been a wrong answer. Starting again does not clear it. */
  readonly slipped: boolean;
}

export const NO_WORK: Work = { board: "", attainment: "untried", slipped: false };

const works = storedKind<Work, Work>({
  key: "set-work:*",
  empty: NO_WORK,
  read(stored) {
    const { board, attainment, slipped } = (stored ?? {}) as Partial<Work>;
    const isSound = typeof board === "string" && ATTAINMENTS.includes(attainment!);
    return isSound ? { board, attainment: attainment!, slipped: slipped === true } : NO_WORK;
  },
  merge(mine, theirs) {
    const work = further<Work>(({ attainment }) => ATTAINMENTS.indexOf(attainment))(mine, theirs);
    return isDone(work.attainment) ? work : { ...work, slipped: mine.slipped || theirs.slipped };
  },
});

export const workOn = works.at;

export const withBoard = (work: Work, board: string): Work => ({
  ...work,
  board,
  attainment: work.attainment === "untried" ? "tried" : work.attainment,
});

/** Only the first success counts. */
export const withSuccess = (work: Work): Work =>
  isDone(work.attainment) ? work : { ...work, attainment: work.slipped ? "mended" : "clean" };
