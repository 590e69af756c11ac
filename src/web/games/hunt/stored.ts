import * as z from "zod/mini";
import { checked, whole } from "../../../core/schema.js";
import { type BoardDraft, readDraft, rulesOfDraft } from "../../../hunt/draft.js";
import { createRules } from "../../../hunt/game-file.js";
import type { Rules } from "../../../hunt/rules.js";
import { hunt } from "../../../i18n/hunt.js";
import { fingerprint } from "../../kit/share/digest.js";
import { KEEP_BOTH, storedKind, storedValue } from "../../kit/store/kinds.js";
import { keepBoth, NAMES, union } from "../../kit/store/merges.js";

export const BOARD_UNDO_KEY = "hunt-board-undo:";
export const PAPER_SIDES = { least: 3, usual: 7, most: 25 } as const;

/** A square of squared paper. Its crossings lie at whole multiples of `unit`, from `left` and `bottom` of them. */
export interface Paper {
  readonly left: number;
  readonly bottom: number;
  /** The crossings along one edge. */
  readonly side: number;
  readonly unit: number;
}

export interface DrawnBoard {
  readonly draft: BoardDraft;
  readonly paper: Paper;
}

/** A board that was drawn in this browser, finished or not. */
export interface OwnBoard extends DrawnBoard {
  readonly version: 1;
  /** A later board's sorts later. */
  readonly id: string;
  readonly name: string;
  /** A digest of the rules of each earlier version, by which the games played on it still find its name. */
  readonly versions?: readonly string[];
}

const drawn = z.object({
  draft: z.unknown(),
  paper: z.object({
    left: z.int(),
    bottom: z.int(),
    side: whole(PAPER_SIDES.least, PAPER_SIDES.most),
    unit: z.number().check(z.gt(0)),
  }),
});
const heading = z.object({ version: z.literal(1), name: z.string(), versions: z.optional(z.array(z.string())) });

export function readDrawnBoard(value: unknown): DrawnBoard {
  const { draft, paper } = checked(drawn, value);
  return { draft: readDraft(draft), paper };
}

const boards = storedKind<OwnBoard>({
  key: "hunt-board:*",
  companions: [BOARD_UNDO_KEY],
  what: hunt.ownGame,
  read: (stored, id) => ({ ...checked(heading, stored), id, ...readDrawnBoard(stored) }),
  merge(mine, theirs) {
    if (keepBoth([mine.name, mine.draft], [theirs.name, theirs.draft]) === KEEP_BOTH) return KEEP_BOTH;
    return theirs.versions ? { ...mine, versions: union(mine.versions ?? [], theirs.versions) } : mine;
  },
});

export const ownBoard = boards.at;
export const deleteBoard = boards.remove;

/** The oldest first. */
export const ownBoards = (): OwnBoard[] => [...boards.all().values()].sort((a, b) => a.id.localeCompare(b.id));

export const versionOf = (rules: Rules): string => fingerprint(JSON.stringify(rules));

/** The drawing that has these rules now, if this browser has it. */
export function ownBoardWith(rules: Rules): OwnBoard | undefined {
  const text = JSON.stringify(rules);
  return ownBoards().find(({ draft }) => JSON.stringify(rulesOfDraft(draft)) === text);
}

/** The drawing that these rules came from, even if it has been changed since. */
export function ownBoardOf(rules: Rules): OwnBoard | undefined {
  const version = versionOf(rules);
  return ownBoardWith(rules) ?? ownBoards().findLast(({ versions }) => versions?.includes(version));
}

/** The last game file that was read, under the id "". Any others came with a backup. */
export const gameFiles = storedKind({ key: "hunt-own-rules*", read: (stored) => createRules(stored), merge: keepBoth });

/** The queries of the explorer's studies, the latest first. */
export const recentStudies = storedValue<readonly string[]>({ key: "explorer-studies", ...NAMES });

/** Whether a hint or the moves' values were ever shown in a game, or a move was taken back. */
export const keptHelped = storedKind({
  key: "beside:*:helped",
  empty: false,
  read: (stored) => stored === true,
  merge: (mine, theirs) => mine || theirs,
}).at;
