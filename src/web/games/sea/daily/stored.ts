import * as z from "zod/mini";
import { historyWords } from "../../../../i18n/web/history.js";
import { fireAlone } from "../../../../sea/arena/play.js";
import type { Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { emptyPosition, type Position } from "../../../../sea/position.js";
import { storedKind } from "../../../kit/store/kinds.js";
import { further } from "../../../kit/store/merges.js";
import { dailyFleet, FLEET_RULES } from "./table.js";

const afterShots = (fleet: Fleet, shots: readonly Cell[]): Position =>
  shots.reduce((position, cell) => fireAlone(position, fleet, [cell]), emptyPosition(FLEET_RULES));

const fleetTry = z.object({ shots: z.array(z.int()) });
type FleetTry = z.infer<typeof fleetTry>;

/** By date. */
export const fleetTries = storedKind<FleetTry, FleetTry>({
  key: "daily-play:*:fleet",
  what: historyWords.daily,
  empty: { shots: [] },
  read(stored, day) {
    const read = fleetTry.parse(stored);
    afterShots(dailyFleet(day).fleet, read.shots);
    return read;
  },
  merge: further(({ shots }) => shots.length),
});
