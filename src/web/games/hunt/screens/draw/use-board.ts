import { useMemo } from "preact/hooks";
import * as z from "zod/mini";
import { KletkaError } from "../../../../../core/errors.js";
import { freshSeed } from "../../../../../core/random.js";
import { checked } from "../../../../../core/schema.js";
import { type BoardDraft, rulesOfDraft } from "../../../../../hunt/draft.js";
import { presetNameOf } from "../../../../../hunt/presets.js";
import { href, navigate, route } from "../../../../kit/router.js";
import { describe } from "../../../../kit/settings.js";
import { kept, removeKey } from "../../../../kit/store/storage.js";
import { toast } from "../../../../kit/ui/notices.js";
import { readSetting } from "../../links.js";
import {
  type DrawnBoard,
  OWN_BOARD_KEY,
  type OwnBoard,
  ownBoard,
  ownBoardOf,
  readDrawnBoard,
} from "../../own-boards.js";
import { BLANK, onPaper } from "./paper.js";

export const NAME_LENGTH = 40;
const UNDO_KEY = "hunt-board-undo:";
const MOST_STEPS = 50;
/** Steps are whole copies, so a large board keeps fewer, and leaves room for games. */
const MOST_STEP_CHARACTERS = 150_000;

/** In each list the nearest step is the first. */
type Steps = Readonly<Record<"past" | "future", readonly DrawnBoard[]>>;

const storedSteps = z.object({ past: z.array(z.unknown()), future: z.array(z.unknown()) });

function readSteps(stored: unknown = { past: [], future: [] }): Steps {
  const { past, future } = checked(storedSteps, stored);
  return { past: past.map(readDrawnBoard), future: future.map(readDrawnBoard) };
}

const stepsOf = (id: string): { value: Steps } => kept(UNDO_KEY + id, readSteps);

export interface OpenBoard extends DrawnBoard {
  /** Null for blank paper or a linked board, until its first change. */
  readonly id: string | null;
  readonly name: string;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** One step that can be undone. A change that the game file refuses is reported, and not made. */
  change(update: (board: DrawnBoard) => Partial<DrawnBoard>): void;
  edit(update: (draft: BoardDraft) => BoardDraft): void;
  rename(name: string): void;
  undo(): void;
  redo(): void;
  /** Adds a linked board to the reader's own, unless they have it already. */
  adopt(): void;
}

const drawingOf = ({ draft, paper }: DrawnBoard): DrawnBoard => ({ draft, paper });

/** The board that an address names: a kept one by its `id`, a linked `game`, or blank paper. Every change is kept. */
export function useBoard(query: URLSearchParams): OpenBoard {
  const linked = useMemo(() => {
    const name = (query.get("name") ?? "").slice(0, NAME_LENGTH);
    return { name, ...(query.has("game") ? onPaper(readSetting(query).rules) : BLANK) };
  }, [query]);
  // Read afresh by each action, since two may come before the next redraw.
  const stored = (): OwnBoard | undefined => {
    const id = route.peek().query.get("id");
    return id ? ownBoard(id).value : undefined;
  };
  const store = (changes: Partial<OwnBoard>): string => {
    const id = stored()?.id ?? `${Date.now().toString(36)}-${freshSeed().toString(36)}`;
    ownBoard(id).value = { version: 1, id, ...(stored() ?? linked), ...changes };
    if (!stored()) navigate(href("draw", { id }), { replace: true });
    return id;
  };
  const change: OpenBoard["change"] = (update) => {
    const before = drawingOf(stored() ?? linked);
    try {
      const after = readDrawnBoard({ ...before, ...update(before) });
      const text = JSON.stringify(after);
      if (text === JSON.stringify(before)) return;
      const steps = stepsOf(store(after));
      const most = Math.min(Math.ceil(MOST_STEP_CHARACTERS / text.length), MOST_STEPS);
      steps.value = { past: [before, ...steps.value.past].slice(0, most), future: [] };
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
      toast(describe(error));
    }
  };
  const step = (from: keyof Steps, to: keyof Steps): void => {
    const board = stored();
    if (!board) return;
    const steps = stepsOf(board.id);
    const [next, ...rest] = steps.value[from];
    if (!next) return;
    steps.value = { ...steps.value, [from]: rest, [to]: [drawingOf(board), ...steps.value[to]] };
    store(next);
  };

  const board = stored();
  const steps = board ? stepsOf(board.id).value : readSteps();
  return {
    ...(board ?? { ...linked, id: null }),
    canUndo: steps.past.length > 0,
    canRedo: steps.future.length > 0,
    change,
    edit: (update) => change(({ draft }) => ({ draft: update(draft) })),
    rename: (name) => store({ name }),
    undo: () => step("past", "future"),
    redo: () => step("future", "past"),
    adopt() {
      const rules = stored() ? null : rulesOfDraft(linked.draft);
      if (rules && !presetNameOf(rules) && !ownBoardOf(rules)) store({});
    },
  };
}

export function deleteBoard(id: string): void {
  removeKey(OWN_BOARD_KEY + id);
  removeKey(UNDO_KEY + id);
}
