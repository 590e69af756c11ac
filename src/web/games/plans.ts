import type { Plan } from "../../i18n/web/plans/plan.js";
import { GAMES } from "./index.js";

const found = import.meta.glob<readonly Plan[]>("./*/plans.ts", { import: "PLANS", eager: true });

export const PLANS: readonly Plan[] = GAMES.flatMap(({ id }) => found[`./${id}/plans.ts`] ?? []);
