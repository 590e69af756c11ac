import * as z from "zod/mini";
import { KletkaError } from "../core/errors.js";
import { checked } from "../core/schema.js";
import { createRules, jumpFault, readRules } from "./game-file.js";
import { parsePosition } from "./notation/position.js";
import type { Rules } from "./rules.js";

/** A board that is being drawn. It may still lack points, lines and pieces. */
export interface BoardDraft extends Rules {
  /** Black has no point because it is to be dropped, and not because it has yet to be drawn. */
  readonly dropped?: boolean;
}

const ownFields = z.looseObject({
  points: z.record(z.string(), z.unknown()),
  white: z.array(z.string()),
  black: z.nullable(z.string()),
  dropped: z.optional(z.boolean()),
  named: z.optional(z.record(z.string(), z.string())),
});
const SPARE = "spare_white";

export const draftOf = (rules: Rules): BoardDraft => (rules.black === null ? { ...rules, dropped: true } : rules);

/** Checks all that a game file is checked for, with a stand-in for White's pieces if they are not there yet. */
export function readDraft(value: unknown): BoardDraft {
  const { named = {}, dropped, ...draft } = checked(ownFields, value);
  const isBare = draft.white.length === 0;
  if (isBare && SPARE in draft.points) throw new KletkaError("duplicate-name", { name: SPARE });
  const rules = readRules(isBare ? { ...draft, points: { ...draft.points, [SPARE]: [0, 0] }, white: [SPARE] } : draft);
  const { [SPARE]: _, ...points } = rules.points;
  return { ...rules, ...(isBare && { points, white: [] }), named, ...(dropped && rules.black === null && { dropped }) };
}

export const EMPTY_DRAFT: BoardDraft = readDraft({ points: {}, lines: [], white: [], black: null });

/** What keeps a draft from being a game, if anything does. */
export function lackOf(draft: BoardDraft): "white" | "black" | "no-straight-line" | "two-jumps-alike" | null {
  if (draft.white.length === 0 && !draft.hand) return "white";
  if (draft.black === null && !draft.dropped) return "black";
  const fault = jumpFault(draft);
  return fault && (fault.code === "no-straight-line" ? "no-straight-line" : "two-jumps-alike");
}

const finished = new WeakMap<BoardDraft, Rules>();

/** Null while it lacks anything. Named positions that the board no longer has are left out. */
export function rulesOfDraft(draft: BoardDraft): Rules | null {
  if (lackOf(draft)) return null;
  if (!finished.has(draft)) {
    const { dropped: _, ...file } = draft;
    const rules = createRules({ ...file, named: {} });
    const named = Object.entries(draft.named).filter(([, text]) => isPlacement(rules, text));
    finished.set(draft, createRules({ ...rules, named: Object.fromEntries(named) }));
  }
  return finished.get(draft)!;
}

function isPlacement(rules: Rules, text: string): boolean {
  try {
    return Boolean(parsePosition(rules, text, "white"));
  } catch (error) {
    if (error instanceof KletkaError) return false;
    throw error;
  }
}
