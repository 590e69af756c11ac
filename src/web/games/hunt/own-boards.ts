import type { Signal } from "@preact/signals";
import * as z from "zod/mini";
import { checked, whole } from "../../../core/schema.js";
import { type BoardDraft, readDraft, rulesOfDraft } from "../../../hunt/draft.js";
import type { Rules } from "../../../hunt/rules.js";
import { hunt } from "../../../i18n/hunt.js";
import { keptOrSetAside, keptUnder } from "../../kit/store/set-aside.js";

export const OWN_BOARD_KEY = "hunt-board:";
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
const heading = z.object({ version: z.literal(1), id: z.string(), name: z.string() });

export function readDrawnBoard(value: unknown): DrawnBoard {
  const { draft, paper } = checked(drawn, value);
  return { draft: readDraft(draft), paper };
}

function readOwnBoard(value: unknown): OwnBoard | undefined {
  return value === undefined ? undefined : { ...checked(heading, value), ...readDrawnBoard(value) };
}

export function ownBoard(id: string): Signal<OwnBoard | undefined> {
  return keptOrSetAside(OWN_BOARD_KEY + id, hunt.ownGame, readOwnBoard);
}

/** The oldest first. */
export function ownBoards(): OwnBoard[] {
  return keptUnder(OWN_BOARD_KEY, hunt.ownGame, readOwnBoard).sort((a, b) => a.id.localeCompare(b.id));
}

/** The drawing that these rules came from, if this browser has it. */
export function ownBoardOf(rules: Rules): OwnBoard | undefined {
  const text = JSON.stringify(rules);
  return ownBoards().find(({ draft }) => JSON.stringify(rulesOfDraft(draft)) === text);
}
