import { useEffect, useState } from "preact/hooks";
import { type Day, today } from "./days.js";

const LOOK_EVERY_MS = 30_000;

/** Today's date, or another that follows the clock, even in a tab that was left open overnight. */
export function useToday(dayNow: () => Day = today): Day {
  const [day, setDay] = useState(() => dayNow());
  useEffect(() => {
    const look = (): void => setDay(dayNow());
    const timer = setInterval(look, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return day;
}
