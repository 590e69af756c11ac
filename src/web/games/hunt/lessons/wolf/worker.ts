import { serve } from "../../../../kit/worker/serve.js";
import { dealWolf } from "./dealing.js";

const api = { exercise: dealWolf };

export type WolfLessonsApi = typeof api;

serve(api);
