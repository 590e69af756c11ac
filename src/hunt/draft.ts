import * as z from "zod/mini";
import { KletkaError } from "../core/errors.js";
import { checked } from "../core/schema.js";
import { createRules } from "./game-file.js";
import { parsePosition } from "./notation/position.js";
import type { Rules } from "./rules.js";

/** A board that is being drawn. It may still lack points, lines and pieces. */
export interface BoardDraft extends Omit<Rules, "black"> {
  readonly black: string | null;
}

const ownFields = z.looseObject({
  points: z.record(z.string(), z.unknown()),
  white: z.array(z.string()),
  black: z.nullable(z.string()),
  named: z.optional(z.record(z.string(), z.string())),
});
const [SPARE_WHITE, SPARE_BLACK] = ["spare_white", "spare_black"];

/** Checks all that a game file is checked for, with stand-ins for the pieces that are not there yet. */
export function readDraft(value: unknown): BoardDraft {
  const { named = {}, ...draft } = checked(ownFields, value);
  const { white, black } = draft;
  const spares = [...(white.length > 0 ? [] : [SPARE_WHITE]), ...(black === null ? [SPARE_BLACK] : [])];
  const taken = spares.find((name) => name in draft.points);
  if (taken) throw new KletkaError("duplicate-name", { name: taken });
  const rules = createRules({
    ...draft,
    points: { ...draft.points, ...Object.fromEntries(spares.map((name) => [name, [0, 0]])) },
    white: white.length > 0 ? white : [SPARE_WHITE],
    black: black ?? SPARE_BLACK,
  });
  return {
    ...rules,
    points: Object.fromEntries(Object.entries(rules.points).filter(([name]) => !spares.includes(name))),
    white: white.length > 0 ? rules.white : [],
    black: black && rules.black,
    named,
  };
}

export const EMPTY_DRAFT: BoardDraft = readDraft({ points: {}, lines: [], white: [], black: null });

const finished = new WeakMap<BoardDraft, Rules>();

/** Null until both sides have pieces. Named positions that the board no longer has are left out. */
export function rulesOfDraft(draft: BoardDraft): Rules | null {
  if (draft.white.length === 0 || draft.black === null) return null;
  if (!finished.has(draft)) {
    const rules = createRules({ ...draft, named: {} });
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
