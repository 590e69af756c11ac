import { useEffect, useState } from "preact/hooks";
import { type Day, today } from "./days.js";

const LOOK_EVERY_MS = 30_000;

/** Today's date, even in a tab that was left open overnight. */
export function useToday(): Day {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const look = (): void => setDay(today());
    const timer = setInterval(look, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return day;
}
