import type { VNode } from "preact";
import { DAILY_PARTS, SAVED_KINDS } from "../../games/index.js";
import { isHalfPlayed } from "../../kit/history/daily.js";
import { dayName, partHref } from "../../kit/history/daily-parts.js";
import { daysAfter } from "../../kit/history/days.js";
import { useToday } from "../../kit/history/use-today.js";
import { Row } from "../../kit/saved/row.js";
import { Unfinished } from "../../kit/saved/unfinished.js";
import { t } from "../../kit/settings.js";

/** A half-played part of the daily challenge cannot be deleted, so it leaves the list after a week. */
const DAYS_FROM_NOW = [1, 0, -1, -2, -3, -4, -5, -6];

/** This device's unfinished games and daily parts, between the rows that are given. */
export function CarryOn({ first = [], last }: Partial<Record<"first" | "last", readonly VNode[]>>): VNode {
  return <Unfinished kinds={SAVED_KINDS} first={[...first, ...useHalfPlayed()]} last={last} />;
}

function useHalfPlayed(): VNode[] {
  const now = useToday();
  return DAYS_FROM_NOW.map((count) => daysAfter(now, count)).flatMap((day) =>
    DAILY_PARTS.filter(({ part }) => isHalfPlayed(day, part)).map((daily) => (
      <Row
        key={day + daily.part}
        to={partHref(day, daily)}
        title={t(daily.name)}
        facts={[t(daily.task), dayName(day)]}
      />
    )),
  );
}
