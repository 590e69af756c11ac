import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { distance, type Layout, PIECE_RADIUS, pointNear, type Spot } from "../../../../pictures/hunt/layout.js";
import { endDrag } from "../../../kit/ui/slips/drag.js";

type Pointer = TargetedPointerEvent<HTMLElement>;

interface DragHandlers {
  canLift(point: string): boolean;
  onLift(point: string): void;
  /** `to` is null away from every point. */
  onDrop(from: string, to: string | null): void;
}

interface Dragging {
  readonly carried: Spot | null;
  readonly listeners: Readonly<Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: Pointer) => void>>;
}

/** One path for mouse, pen and finger. A tap is left to `click`, which keys and screen readers send too. */
export function useDragging(layout: Layout, { canLift, onLift, onDrop }: DragHandlers): Dragging {
  const press = useRef<{ point: string; start: Spot; lifted: boolean } | null>(null);
  const [carried, setCarried] = useState<Spot | null>(null);

  const spotOf = ({ currentTarget, clientX, clientY }: Pointer): Spot => {
    const box = currentTarget.getBoundingClientRect();
    return [((clientX - box.left) / box.width) * layout.width, ((clientY - box.top) / box.height) * layout.height];
  };
  const release = (event: Pointer, to: string | null): void => {
    if (!event.isPrimary) return;
    const held = press.current;
    press.current = null;
    if (!held?.lifted) return;
    endDrag();
    setCarried(null);
    onDrop(held.point, to);
  };

  return {
    carried,
    listeners: {
      onPointerDown(event) {
        if (!event.isPrimary || event.button !== 0) return;
        const start = spotOf(event);
        const point = pointNear(layout, start);
        press.current = point !== null && canLift(point) ? { point, start, lifted: false } : null;
      },
      onPointerMove(event) {
        const held = press.current;
        if (!held || !event.isPrimary || event.buttons === 0) return;
        const spot = spotOf(event);
        if (!held.lifted && distance(spot, held.start) < PIECE_RADIUS / 3) return;
        if (!held.lifted) {
          held.lifted = true;
          event.currentTarget.setPointerCapture(event.pointerId);
          onLift(held.point);
        }
        setCarried(spot);
      },
      onPointerUp: (event) => release(event, pointNear(layout, spotOf(event))),
      onPointerCancel: (event) => release(event, null),
    },
  };
}
