import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { placeLeft, route } from "../kit/router.js";

/** A new screen starts at its top, for the eye and for the keyboard. One that is gone back to is as it was left. */
export function useArrival(ref: RefObject<HTMLElement | null>): void {
  const { screen, path } = route.value;
  const visited = useRef(false);
  useEffect(() => {
    const [main, isFirst] = [ref.current!, !visited.current];
    visited.current = true;
    const hasOwnFocus = main !== document.activeElement && main.contains(document.activeElement);
    if (isFirst || hasOwnFocus) return;
    main.focus({ preventScroll: true });
    return scrollOnceTall(main, placeLeft());
  }, [screen, path[0]]);
}

/** The screen may still be loading, so this follows its growth until the user acts. Returns how to give up. */
function scrollOnceTall(main: HTMLElement, { top = 0, link }: ReturnType<typeof placeLeft>): () => void {
  const waiting = new AbortController();
  const giveUp = (): void => {
    waiting.abort();
    growth.disconnect();
  };
  const scroll = (): void => {
    scrollTo(0, top);
    if (scrollY < top - 1) return;
    giveUp();
    [...main.querySelectorAll("a")].find(({ hash }) => hash === link)?.focus({ preventScroll: true });
  };
  const growth = new ResizeObserver(scroll);
  growth.observe(main);
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, giveUp, { signal: waiting.signal });
  scroll();
  return giveUp;
}
