import { findCorrections } from "../../sea/corrections.js";
import type { Position } from "../../sea/position.js";
import { serve } from "../engine/serve.js";

const api = { corrections: (position: Position) => findCorrections(position) };

export type AdviserApi = typeof api;

serve(api);
