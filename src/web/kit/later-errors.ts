// Import this for its effect, wherever a puzzle is read or solved.
import { LATER_ERRORS } from "../../i18n/errors/later.js";
import { addErrorWords } from "./settings.js";

addErrorWords(LATER_ERRORS);
