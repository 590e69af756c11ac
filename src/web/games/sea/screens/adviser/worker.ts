import { DEFAULT_BUDGET } from "../../../../../core/budget.js";
import { findCorrections } from "../../../../../sea/advice/corrections.js";
import { estimateLayoutCount } from "../../../../../sea/odds/search/layout-count.js";
import { shipsSeenIn } from "../../../../../sea/players/ships-seen.js";
import type { Position } from "../../../../../sea/position.js";
import { serve } from "../../../../kit/worker/serve.js";

const api = {
  shipsSeen: shipsSeenIn,
  corrections: (position: Position) => findCorrections(position),
  count: (position: Position) => estimateLayoutCount(position, { budget: { work: DEFAULT_BUDGET.work / 4 } }),
};

export type AdviserApi = typeof api;

serve(api);
