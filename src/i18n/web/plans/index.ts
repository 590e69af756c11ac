import { huntPlans } from "./hunt.js";
import type { Plan } from "./plan.js";
import { seaPlans } from "./sea.js";
import { seaProjects } from "./sea-projects.js";
import { solitairePlans } from "./solitaire.js";

export const PLANS: readonly Plan[] = [...seaPlans, ...seaProjects, ...huntPlans, ...solitairePlans];
