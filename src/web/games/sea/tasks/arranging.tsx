import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { placingWords } from "../../../../i18n/web/placing.js";
import type { SeaDrawing } from "../../../../pictures/sea/drawing.js";
import { allCells } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { freeCells } from "../../../../sea/free-cells.js";
import type { Rules } from "../../../../sea/rules.js";
import { describe, t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { useStep } from "../../../problems/step.js";
import { soundDraft } from "../placing/draft.js";
import { usePlacing } from "../placing/use-placing.js";
import { holds, marked, readGroups, writeGroups } from "./boards.js";
import type { Handlers } from "./parts.js";

interface Arranging {
  readonly ships: Fleet;
  /** How many cells no ship takes or touches. */
  readonly free: number;
  readonly drawing: SeaDrawing;
  readonly handlers: Handlers;
  /** Why the ship in hand may not stand where it is, if so. */
  readonly objection: string | null;
  readonly rotateButton: VNode;
}

/** Lets the learner place and move the ships of `rules`, beginning with those of `start`. */
export function useArranging(rules: Rules, start: Fleet): Arranging {
  const step = useStep();
  const read = (text: string): Fleet =>
    text === "" ? start : soundDraft(rules, readGroups(rules, text).filter(String));
  const draft = useSignal(read(step.board));
  const placing = usePlacing(rules, draft);

  // The step's text and the draft follow each other. `agreed` is the pair that last matched.
  const agreed = useRef({ text: step.board, ships: draft.peek() });
  const setBoard = useRef(step.setBoard);
  setBoard.current = step.setBoard;
  useSignalEffect(() => {
    if (draft.value === agreed.current.ships) return;
    agreed.current = { text: writeGroups(draft.value), ships: draft.value };
    setBoard.current(agreed.current.text);
  });
  useLayoutEffect(() => {
    if (step.board === agreed.current.text) return;
    agreed.current = { text: step.board, ships: read(step.board) };
    draft.value = agreed.current.ships;
  }, [step.board]);

  const ships = draft.value;
  const { picked, ghost, problem } = placing;
  const free = freeCells(rules, ships);
  const tooNear = allCells(rules).filter((cell) => !free.includes(cell) && !holds(ships, cell));
  return {
    ships,
    free: free.length,
    drawing: {
      board: rules,
      ships,
      marks: marked(rules, tooNear, "empty"),
      shaded: free,
      last: picked,
      ghosts: ghost && [ghost],
      wrong: problem ? ghost : undefined,
    },
    handlers: {
      onCell: placing.tap,
      onAltCell: placing.rotate,
      onDrag: placing.drag,
      onHover: placing.hover,
      onKey(event, cell) {
        if (event.code === "KeyR") placing.rotate(cell);
        else if (event.key === "Escape") placing.letGo();
        else return false;
        return true;
      },
    },
    objection: problem && describe(problem),
    rotateButton: (
      <Button icon="rotate" disabled={!picked} onClick={() => placing.rotate()}>
        {t(placingWords.rotate)}
      </Button>
    ),
  };
}
