import * as z from "zod/mini";
import { replay } from "../../../hunt/game.js";
import { historyWords } from "../../../i18n/web/history.js";
import { fireAlone } from "../../../sea/arena/play.js";
import type { Cell } from "../../../sea/cells.js";
import type { Fleet } from "../../../sea/fleet.js";
import { emptyPosition, type Position } from "../../../sea/position.js";
import { storedKind } from "../../kit/store/kinds.js";
import { further, union } from "../../kit/store/merges.js";
import { dailyFleet, dailyHunt, FLEET_RULES } from "./challenge.js";

export const afterShots = (fleet: Fleet, shots: readonly Cell[]): Position =>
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

/** A slip is a wrong try, with the number of moves played before it. */
const huntTry = z.object({ moves: z.array(z.string()), slips: z.array(z.tuple([z.int(), z.string()])) });
type HuntTry = z.infer<typeof huntTry>;

/** By date. */
export const huntTries = storedKind<HuntTry, HuntTry>({
  key: "daily-play:*:hunt",
  what: historyWords.daily,
  empty: { moves: [], slips: [] },
  read(stored, day) {
    const [read, { start }] = [huntTry.parse(stored), dailyHunt(day)];
    replay(start.rules, start.position, read.moves);
    return read;
  },
  merge: (mine, theirs) => ({
    moves: further<string[]>((moves) => moves.length)(mine.moves, theirs.moves),
    slips: union(mine.slips, theirs.slips),
  }),
});
