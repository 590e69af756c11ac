import { useReducer, useRef } from "preact/hooks";
import type { KletkaError } from "../../../../core/errors.js";
import { placingWords } from "../../../../i18n/web/placing.js";
import { flippedShape } from "../../../../pictures/sea/lettered-rows.js";
import type { Cell } from "../../../../sea/cells.js";
import type { Fleet, Ship } from "../../../../sea/fleet.js";
import type { Rules, ShipKind } from "../../../../sea/rules.js";
import { boundsOf, type Shape, shapeOfCells } from "../../../../sea/shapes.js";
import { describe, letteredRows, t } from "../../../kit/settings.js";
import { announce } from "../../../kit/ui/notices.js";
import type { Drag } from "../board/pointer.js";
import { named } from "../named.js";
import { objection, shipAt, shipsLeft, turned, turnsOf } from "./draft.js";

/** What the player holds: a placed ship that was picked, or else the next one from the dock. */
interface Hand {
  readonly picked?: Ship;
  /** Which of the ship's cells is under the pointer. */
  readonly grip?: number;
  /** The ship that was put down last. Rotate turns it, until another is chosen. */
  readonly latest?: Ship;
  readonly kind?: ShipKind;
  readonly turns: number;
  /** Where the ship would go. */
  readonly ghost?: Ship;
}

export interface Placing {
  readonly picked?: Ship;
  readonly next?: ShipKind;
  readonly ghost?: Ship;
  readonly canRotate: boolean;
  /** Why the ghost may not stand where it is. */
  readonly problem: KletkaError | null;
  /** A kind of ship as it lies in the dock. Undefined if it is larger than the board. */
  shapeOf(kind: ShipKind): Shape | undefined;
  choose(kind: ShipKind): void;
  letGo(): void;
  hover(cell: Cell | null): void;
  drop(cell: Cell): void;
  tap(cell: Cell): void;
  drag(drag: Drag): void;
  /** Turns the ship at `cell`, or else the picked one, the one just placed, or the next. */
  rotate(cell?: Cell): void;
  /** Returns the ship at `cell`, or else the picked one, to the dock. */
  remove(cell?: Cell): void;
  replaceAll(fleet: Fleet): void;
}

const asDrawn = (shape: Shape): Shape => (letteredRows.value ? flippedShape(shape) : shape);

/** Turns taps, drags and keys into changes of `draft`, which always holds a legal part of a fleet. */
export function usePlacing(rules: Rules, draft: { value: Fleet }): Placing {
  // In a ref, because one movement of the pointer can bring several events before the next render.
  // Ships begin lying across the screen, however the board is drawn.
  const hand = useRef<Hand>({ turns: Number(letteredRows.value) });
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  const hold = (change: Partial<Hand>): void => {
    hand.current = { ...hand.current, ...change };
    redraw(null);
  };
  const letGo = (): void => hold({ picked: undefined, grip: 0, ghost: undefined });

  const shipOn = (cell?: Cell): Ship | undefined => draft.value.find((ship) => ship.includes(cell ?? -1));
  const picked = (): Ship | undefined => draft.value.find((ship) => ship === hand.current.picked);
  const latest = (): Ship | undefined => draft.value.find((ship) => ship === hand.current.latest);
  const others = (): Fleet => draft.value.filter((ship) => ship !== picked());
  const next = (): ShipKind | undefined => {
    const waiting = [...shipsLeft(rules, draft.value)].flatMap(([kind, left]) => (left > 0 ? [kind] : []));
    return waiting.find((kind) => kind === hand.current.kind) ?? waiting[0];
  };
  const shapeOf = (kind: ShipKind): Shape | undefined => {
    const turns = turnsOf(rules, kind);
    return turns[hand.current.turns % turns.length];
  };
  const heldAt = (cell: Cell): Ship | undefined => {
    const [ship, kind] = [picked(), next()];
    if (ship) return shipAt(rules, shapeOfCells(rules, ship), cell, hand.current.grip);
    const shape = kind && shapeOf(kind);
    return shape && shipAt(rules, shape, cell);
  };
  const pick = (ship: Ship | undefined, cell: Cell): void =>
    hold({ picked: ship, grip: ship?.indexOf(cell), ghost: undefined });

  const put = (ship: Ship | undefined): boolean => {
    if (!ship) return false;
    const problem = objection(rules, ship, others());
    if (problem) {
      hold({ ghost: ship });
      announce(describe(problem));
      return false;
    }
    draft.value = [...others(), ship];
    letGo();
    hold({ latest: ship });
    announce(t(placingWords.placed, { cells: named(rules, ship), left: rules.fleet.length - draft.value.length }));
    return true;
  };

  const rotate = (cell?: Cell): void => {
    const chosen = shipOn(cell) ?? picked();
    const ship = chosen ?? (cell === undefined ? latest() : undefined);
    if (ship) {
      const pivot = cell !== undefined && ship.includes(cell) ? cell : ship[hand.current.grip ?? 0]!;
      pick(ship, pivot);
      const result = turned(rules, ship, pivot, others());
      const fits = put(result);
      // A ship that was only just placed is not left picked, or the next tap would move it.
      if (!chosen) hold({ picked: undefined });
      else if (fits) pick(result, result.includes(pivot) ? pivot : result[0]!);
      return;
    }
    hold({ turns: hand.current.turns + 1 });
    hold({ ghost: cell === undefined ? undefined : heldAt(cell) });
    const shape = next() && shapeOf(next()!);
    if (shape) announce(t(placingWords.turned, { ...boundsOf(asDrawn(shape)) }));
  };

  const { ghost } = hand.current;
  return {
    picked: picked(),
    next: next(),
    ghost,
    problem: ghost ? objection(rules, ghost, others()) : null,
    canRotate: Boolean(picked() ?? latest() ?? next()),
    shapeOf: (kind) => shapeOf(kind) && asDrawn(shapeOf(kind)!),
    rotate,
    letGo,
    choose: (kind) => hold({ kind, picked: undefined, latest: undefined, ghost: undefined }),
    hover: (cell) => hold({ ghost: cell === null || shipOn(cell) ? undefined : heldAt(cell) }),
    drop: (cell) => void put(heldAt(cell)),
    tap(cell) {
      const ship = shipOn(cell);
      const isHeld = ship !== undefined && ship === picked();
      if (isHeld && cell === ship[hand.current.grip ?? 0]) rotate(cell);
      else if (isHeld || !ship) put(heldAt(cell));
      else {
        pick(ship, cell);
        announce(t(placingWords.picked, { cells: named(rules, ship) }));
      }
    },
    drag({ phase, from, cell }) {
      if (phase === "start") pick(shipOn(from), from);
      else if (phase === "move") hold({ ghost: heldAt(cell) });
      else if (phase === "end") put(heldAt(cell));
      else letGo();
    },
    remove(cell) {
      const ship = shipOn(cell) ?? picked();
      if (!ship) return;
      draft.value = draft.value.filter((other) => other !== ship);
      letGo();
      announce(t(placingWords.removed, { cells: named(rules, ship) }));
    },
    replaceAll(fleet) {
      draft.value = fleet;
      letGo();
      announce(t(fleet.length > 0 ? placingWords.complete : placingWords.cleared));
    },
  };
}
