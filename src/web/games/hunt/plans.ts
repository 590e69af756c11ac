export { huntPlans as PLANS } from "../../../i18n/web/plans/hunt.js";
