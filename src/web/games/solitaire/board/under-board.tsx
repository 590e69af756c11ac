import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** In pixels: the room that suits most reasons, and the least in which one can be read. */
const WANTED = 150;
const LEAST = 72;
const EDGE = 12;

/**
 * Words that cite the board's totals, and so must never lie over them. When they appear, the page scrolls to make
 * room, but no further than the top of the board. Whatever still does not fit scrolls by itself.
 */
export function UnderBoard({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): VNode {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const own = box.current!;
    const room = (): number => innerHeight - own.getBoundingClientRect().top - EDGE;
    const boardTop = document.querySelector(".puzzle-board")!.getBoundingClientRect().top;
    // The page must be long enough to scroll before it is asked to.
    own.style.minHeight = `${WANTED}px`;
    scrollBy({ top: Math.max(Math.min(WANTED - room(), boardTop), LEAST - room(), 0), behavior: "instant" });
    own.style.minHeight = "";
    own.style.maxHeight = `${Math.max(room(), LEAST)}px`;
  }, []);
  const told = useRef("");
  useLayoutEffect(() => {
    const own = box.current!;
    if (told.current !== own.textContent) own.scrollTo(0, 0);
    told.current = own.textContent;
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={box} class="under-board" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
