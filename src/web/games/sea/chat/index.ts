import { raceWords } from "../../../../i18n/web/chat.js";
import { readRulesParam } from "../../../../sea/notation/rules-param.js";
import { type Rules, salvoVaries } from "../../../../sea/rules.js";
import { lazyPage } from "../../../kit/ui/lazy.js";
import type { ChatParts } from "../../module.js";
import { rulesParam } from "../rules/family.js";
import { type Race, replayRace } from "./race.js";

const parts: ChatParts<Rules, Race> = {
  about: raceWords.about,
  refusal: (rules) => (salvoVaries(rules) ? raceWords.salvoVaries : undefined),
  writeRules: rulesParam,
  readRules: readRulesParam,
  replay: replayRace,
  // The home page's list needs all but this.
  Table: lazyPage(() => import("./table.js")),
};

export default parts;
