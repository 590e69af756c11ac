import { type ComponentChildren, toChildArray, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface InViewProps {
  /** Each new value is news. Null, undefined and false are none. */
  readonly news: unknown;
  readonly children?: ComponentChildren;
}

/** A taller result would hide too much, so the page scrolls to it instead. */
const TALLEST_DOCKED = 0.4;
/** In pixels, clear of where a scrolled answer fades. */
const EDGE = 6;

/**
 * Keeps what an action did in sight. A board's answer scrolls to it. Anywhere else, if its place is off the screen
 * when there is news, it waits at the screen's edge until that place is scrolled to.
 */
export function InView({ news, children }: InViewProps): VNode {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (news === null || news === undefined || news === false) return;
    const box = place.current!;
    const answer = box.closest(".board-answer");
    if (answer) return showIn(answer, box);
    const edge = (): "top" | "bottom" | null => {
      const { top, bottom } = box.getBoundingClientRect();
      return top < -1 ? "top" : bottom > innerHeight + 1 ? "bottom" : null;
    };
    const side = edge();
    if (!side) return;
    if (box.offsetHeight > TALLEST_DOCKED * innerHeight) return box.scrollIntoView({ block: "nearest" });
    box.style.height = `${box.offsetHeight}px`;
    box.dataset.docked = side;
    const release = (): void => {
      box.style.height = "";
      delete box.dataset.docked;
      removeEventListener("scroll", look);
    };
    const look = (): void => (edge() === side ? undefined : release());
    addEventListener("scroll", look);
    return release;
  }, [news]);
  return (
    <div ref={place} class="in-view" hidden={toChildArray(children).length === 0}>
      <div>{children}</div>
    </div>
  );
}

/** All of it if it fits, and otherwise its beginning. The page moves only if it was scrolled away from the board. */
function showIn(answer: Element, box: Element): void {
  const [frame, own] = [answer.getBoundingClientRect(), box.getBoundingClientRect()];
  answer.scrollBy(0, Math.min(own.top - frame.top - EDGE, Math.max(own.bottom - frame.bottom + 4 * EDGE, 0)));
  if (box.getBoundingClientRect().top < 0) answer.closest(".board-layout")!.scrollIntoView();
}
