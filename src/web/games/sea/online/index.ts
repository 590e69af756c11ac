import type { GameRecord } from "../../../../core/record.js";
import { onlineWords } from "../../../../i18n/web/online.js";
import { playWords } from "../../../../i18n/web/play.js";
import { seaWords } from "../../../../i18n/web/sea.js";
import type { Rules } from "../../../../sea/rules.js";
import type { GameStatus } from "../../../../wire/games.js";
import type { SeaGalleryView, SeaSeatView } from "../../../../wire/sea-view.js";
import { t } from "../../../kit/settings.js";
import type { OnlineParts } from "../../module.js";
import { openReview } from "../review/open.js";
import { linkedRules } from "../rules/family.js";
import { RulesPicker, RulesSummary } from "../rules/picker.js";
import { gallery } from "./gallery.js";
import { OnlineSea } from "./table.js";

const parts: OnlineParts<Rules, SeaSeatView, GameStatus<null> & SeaGalleryView> = {
  RulesPicker,
  RulesSummary,
  linkedRules: (query) => linkedRules(query)?.rules,
  seatChoice: () => ({ label: t(playWords.firstShot), answers: [t(onlineWords.mine), t(onlineWords.theirs)] }),
  roleOf: (seat) => t(onlineWords.whoShoots, { seat }),
  seatName: (seat) => t(seaWords.player, { number: seat + 1 }),
  Table: OnlineSea,
  gallery,
  review: (record, played) => openReview(record as GameRecord<"sea">, played),
};

export default parts;
