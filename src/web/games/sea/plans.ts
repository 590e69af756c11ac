import type { Plan } from "../../../i18n/web/plans/plan.js";
import { seaPlans } from "../../../i18n/web/plans/sea.js";
import { seaProjects } from "../../../i18n/web/plans/sea-projects.js";

export const PLANS: readonly Plan[] = [...seaPlans, ...seaProjects];
