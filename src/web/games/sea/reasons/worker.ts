import { easiestSureCell, provedSureCell } from "../../../../sea/reasons/sure-cell.js";
import { serve } from "../../../kit/worker/serve.js";

const api = { easiestSureCell, provedSureCell };

export type ReasonsApi = typeof api;
serve(api);
