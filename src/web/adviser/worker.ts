import { findCorrections } from "../../sea/corrections.js";
import { estimateLayoutCount } from "../../sea/odds/layout-count.js";
import { DEFAULT_BUDGET } from "../../sea/odds/types.js";
import type { Position } from "../../sea/position.js";
import { serve } from "../engine/serve.js";

const api = {
  corrections: (position: Position) => findCorrections(position),
  count: (position: Position) => estimateLayoutCount(position, { work: DEFAULT_BUDGET.work / 4 }),
};

export type AdviserApi = typeof api;

serve(api);
