import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { KletkaError } from "../../../../../core/errors.js";
import { freshSeed } from "../../../../../core/random.js";
import { type BoardDraft, rulesOfDraft } from "../../../../../hunt/draft.js";
import { presetNameOf } from "../../../../../hunt/presets.js";
import type { Rules } from "../../../../../hunt/rules.js";
import { href, navigate, route } from "../../../../kit/router.js";
import { describe } from "../../../../kit/settings.js";
import { keptBeside } from "../../../../kit/store/kept.js";
import { union } from "../../../../kit/store/merges.js";
import { toast } from "../../../../kit/ui/notices.js";
import { NO_STEPS, readSteps, undoable } from "../../../../kit/undo/steps.js";
import { lastRules, onlineRules } from "../../choices.js";
import { readSetting } from "../../links.js";
import {
  BOARD_UNDO_KEY,
  type DrawnBoard,
  type OwnBoard,
  ownBoard,
  ownBoardOf,
  ownBoardWith,
  readDrawnBoard,
  versionOf,
} from "../../stored.js";
import { BLANK, onPaper } from "./paper.js";

export const NAME_LENGTH = 40;

const stepsOf = (id: string) => keptBeside(BOARD_UNDO_KEY + id, (stored) => readSteps(stored, readDrawnBoard));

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

/** A preset has a name of its own, even if a drawing once passed through it. */
function versionsUpTo({ draft, versions = [] }: OwnBoard): readonly string[] {
  const rules = rulesOfDraft(draft);
  return rules && !presetNameOf(rules) ? union(versions, [versionOf(rules)]) : versions;
}

/** A board that is chosen for the next game stays chosen as it changes. */
function followDrawing(chosen: Signal<Rules>): void {
  const board = ownBoardOf(chosen.peek());
  chosen.value = (board && rulesOfDraft(board.draft)) ?? chosen.peek();
}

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
    const earlier = stored();
    const versions = earlier && changes.draft ? versionsUpTo(earlier) : earlier?.versions;
    ownBoard(id).value = { version: 1, id, ...(earlier ?? linked), ...changes, versions };
    for (const chosen of [lastRules, onlineRules]) followDrawing(chosen);
    if (!stored()) navigate(href("draw", { id }), { replace: true });
    return id;
  };
  const now = (): DrawnBoard => drawingOf(stored() ?? linked);
  const { change: step, ...steps } = undoable({
    // A board gets its id, and so its steps, with its first change.
    steps: {
      get value() {
        return stored() ? stepsOf(stored()!.id).value : NO_STEPS;
      },
      set value(taken) {
        stepsOf(stored()!.id).value = taken;
      },
    },
    now,
    set: store,
  });
  const change: OpenBoard["change"] = (update) => {
    try {
      step(readDrawnBoard({ ...now(), ...update(now()) }));
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
      toast(describe(error));
    }
  };

  return {
    ...(stored() ?? { ...linked, id: null }),
    ...steps,
    change,
    edit: (update) => change(({ draft }) => ({ draft: update(draft) })),
    rename: (name) => store({ name }),
    adopt() {
      const rules = stored() ? null : rulesOfDraft(linked.draft);
      if (rules && !presetNameOf(rules) && !ownBoardWith(rules)) store({});
    },
  };
}
