import { DEFAULT_BUDGET } from "../../../../core/budget.js";
import { createRandom } from "../../../../core/random.js";
import { findCorrections } from "../../../../sea/advice/corrections.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { checkFleetFits } from "../../../../sea/odds/layouts.js";
import { odds } from "../../../../sea/odds/odds.js";
import { estimateLayoutCount } from "../../../../sea/odds/search/layout-count.js";
import { computerFleet, computerMove, hintFor } from "../../../../sea/players/computer.js";
import { placerFor } from "../../../../sea/players/placers.js";
import type { Style } from "../../../../sea/players/player.js";
import type { Profile } from "../../../../sea/players/profile.js";
import { profileMap } from "../../../../sea/players/profile-map.js";
import { shipsSeenIn } from "../../../../sea/players/ships-seen.js";
import type { Position } from "../../../../sea/position.js";
import { easiestSureCell, provedSureCell } from "../../../../sea/reasons/sure-cell.js";
import { fleetRemarks } from "../../../../sea/review/fleet-remarks.js";
import { rateFleet } from "../../../../sea/review/rating.js";
import { reviewShots } from "../../../../sea/review/review.js";
import type { Rules } from "../../../../sea/rules.js";
import { reportPart, reportProgress } from "../../../kit/worker/serve.js";
import { countedAhead } from "./linked-odds.js";

/** Names a stream of random numbers, so that asking again gives the same answer. */
type Stream = Parameters<typeof createRandom>;

/** The map shows whole percentages, so a finer estimate would only drain the battery. */
const MAP_ERROR = 0.005;

export const playWork = {
  fleet: computerFleet,
  move: computerMove,
  hint: hintFor,
  place: (rules: Rules, style: Style, stream: Stream) => placerFor(style)(rules, createRandom(...stream)),
  checkFleetFits: (rules: Rules) => checkFleetFits(rules),
  odds: (position: Position) =>
    countedAhead(position) ?? odds(position, { error: MAP_ERROR, onEstimate: reportPart, onProgress: reportProgress }),
  review: (position: Position, profile?: Profile) => reviewShots(position, { profile, onStep: reportPart }),
  profileMap,
  fleetRemarks,
  rateFleet: (rules: Rules, fleet: Fleet, profile?: Profile) =>
    rateFleet(rules, fleet, { profile, onRound: reportPart }),
  easiestSureCell,
  provedSureCell,
  shipsSeen: shipsSeenIn,
  corrections: (position: Position) => findCorrections(position),
  count: (position: Position) => estimateLayoutCount(position, { budget: { work: DEFAULT_BUDGET.work / 4 } }),
};

export type SeaApi = typeof playWork;
