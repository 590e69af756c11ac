import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { KletkaError } from "../../../core/errors.js";
import { castOf } from "../../../hunt/cast.js";
import { checkMove } from "../../../hunt/notation/move.js";
import { formatPosition } from "../../../hunt/notation/position.js";
import {
  boardEnding,
  legalMoves,
  type Move,
  type Position,
  positionAfter,
  samePosition,
} from "../../../hunt/position.js";
import { otherSide, type Rules, type Side } from "../../../hunt/rules.js";
import { hunt, respellError } from "../../../i18n/hunt.js";
import { huntBoardWords } from "../../../i18n/web/hunt-board.js";
import type { HuntDrawing } from "../../../pictures/hunt/drawing.js";
import { cue } from "../../kit/feel/cues.js";
import { describe } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { announce, toast, useAnnouncement } from "../../kit/ui/notices.js";
import { HuntBoard } from "./board/board.js";
import { describePieces, spelt, wordsOn } from "./board/drawing.js";
import { useChain } from "./board/use-chain.js";

export interface PositionBoardProps extends Pick<HuntDrawing, "flipped" | "last" | "arrows" | "labels" | "sketch"> {
  readonly rules: Rules;
  readonly position: Position;
  /** Gets a legal move. Leave it out while nobody here may move. */
  readonly onMove?: (move: Move) => void;
  /** Gets a way to take the last jump back while a chain is half made, and null after that. */
  readonly onChain?: (chain: { back(): void } | null) => void;
}

/** The board joined to the referee: it offers the legal moves, says why another is refused, and speaks each change. */
export function PositionBoard({ rules, position, onMove, onChain, ...marks }: PositionBoardProps): VNode {
  const before = useRef(position);
  // Before any screen's effects, so that a move is spoken before its result.
  useLayoutEffect(() => {
    if (!samePosition(before.current, position)) {
      announce(describeChange(rules, before.current, position, marks.last));
      cue("move");
    }
    before.current = position;
  }, [formatPosition(position)]);

  const t = wordsOn(rules);
  const chain = useChain(position, onMove ? legalMoves(rules, position) : [], onMove);
  const { begun } = chain;
  useLayoutEffect(() => onChain?.(begun && chain), [begun?.landings?.length]);
  const targets = spelt(rules, chain.hops.map(({ to }) => to).join(", "));
  useAnnouncement(begun && `${describeMove(rules, begun, "black")} ${t(huntBoardWords.jumpOn, { targets })}`);

  const explain = (hop: Move): void => {
    try {
      checkMove(rules, position, chain.extend(hop));
    } catch (error) {
      toast(describe(respelt(rules, error, { moves: "none" })));
    }
  };
  return (
    <HuntBoard
      board={rules}
      pieces={chain.pieces}
      caged={boardEnding(rules, position) === "trapped"}
      moves={chain.hops}
      onMove={chain.hop}
      onRefused={explain}
      {...marks}
      {...(begun && { last: begun, labels: [] })}
    >
      {begun && (
        <div class="hunt-chain no-print">
          {chain.stop && (
            <Button kind="primary" onClick={chain.stop}>
              {t(huntBoardWords.stopHere)}
            </Button>
          )}
          <Button icon="undo" label={t(huntBoardWords.jumpBack)} onClick={chain.back} />
        </div>
      )}
    </HuntBoard>
  );
}

/** The same error, with its points spelt as on the board, and any `changes` to what it tells. */
export function respelt(rules: Rules, error: unknown, changes?: Readonly<Record<string, string>>): unknown {
  if (!(error instanceof KletkaError)) return error;
  const data = respellError(error.toJSON(), (notation) => spelt(rules, notation), castOf(rules));
  return KletkaError.from({ ...data, params: { ...data.params, ...changes } });
}

function describeChange(rules: Rules, before: Position, after: Position, last?: Move | null): string {
  const t = wordsOn(rules);
  if (last && samePosition(positionAfter(before, last), after))
    return describeMove(rules, last, otherSide(after.toMove));
  return `${describePieces({ board: rules, pieces: after })} ${t(hunt.toMove, { side: after.toMove })}.`;
}

function describeMove(rules: Rules, { from, to, taken = [] }: Move, side: Side): string {
  const words = from === null ? "dropped" : taken.length > 0 ? "jumped" : "moved";
  const points = { from: spelt(rules, from ?? ""), to: spelt(rules, to), taken: spelt(rules, taken.join(", ")) };
  return wordsOn(rules)(huntBoardWords[words], { side, ...points });
}
