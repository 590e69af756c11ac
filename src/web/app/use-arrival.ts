import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { placeLeft, route } from "../kit/router.js";

/** A screen may still be loading, or filling in, for so long after Back. */
const SETTLES_WITHIN_MS = 2000;

/** A new screen starts at its top, for the eye and for the keyboard. One that is gone back to is as it was left. */
export function useArrival(main: RefObject<HTMLElement | null>): void {
  const { screen, path } = route.value;
  const visited = useRef(false);
  useEffect(() => {
    const isFirst = !visited.current;
    visited.current = true;
    if (isFirst || main.current?.contains(document.activeElement)) return;
    main.current?.focus({ preventScroll: true });
    const { top = 0, link } = placeLeft();
    const arrive = (): void => {
      scrollTo(0, top);
      if (scrollY < top - 1) return;
      growth.disconnect();
      const links = [...main.current!.querySelectorAll("a")];
      links.find(({ hash }) => hash === link)?.focus({ preventScroll: true });
    };
    const growth = new ResizeObserver(arrive);
    growth.observe(main.current!);
    arrive();
    const timer = setTimeout(() => growth.disconnect(), SETTLES_WITHIN_MS);
    return () => {
      clearTimeout(timer);
      growth.disconnect();
    };
  }, [screen, path[0]]);
}
