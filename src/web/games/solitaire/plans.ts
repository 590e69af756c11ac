export { solitairePlans as PLANS } from "../../../i18n/web/plans/solitaire.js";
