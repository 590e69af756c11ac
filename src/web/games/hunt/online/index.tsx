import { parsePosition } from "../../../../hunt/notation/position.js";
import { startPosition } from "../../../../hunt/position.js";
import { fromRecord } from "../../../../hunt/record.js";
import { type Rules, SIDES } from "../../../../hunt/rules.js";
import { describeOutcome, huntEndings, huntSides } from "../../../../i18n/hunt.js";
import { onlineWords } from "../../../../i18n/web/online.js";
import { layoutOf } from "../../../../pictures/hunt/layout.js";
import type { GameStatus } from "../../../../wire/games.js";
import type { HuntGalleryView, HuntSeatView } from "../../../../wire/hunt-view.js";
import { navigate } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import type { OnlineParts } from "../../module.js";
import { wordsOn } from "../board/drawing.js";
import { HuntPicture } from "../board/picture.js";
import { GamePicker } from "../game-picker.js";
import { readSetting } from "../links.js";
import { reviewHref } from "../review-link.js";
import { lastMove } from "./last-move.js";
import { OnlineHunt } from "./table.js";
import "./online.css";

const parts: OnlineParts<Rules, HuntSeatView, GameStatus<null> & HuntGalleryView> = {
  RulesPicker: GamePicker,
  RulesSummary: ({ rules }) => (
    <div class="offered-board">
      <HuntPicture board={rules} pieces={startPosition(rules)} />
    </div>
  ),
  linkedRules: (query) => (query.has("game") ? readSetting(query).rules : undefined),
  seatChoice: (rules) => ({
    label: t(onlineWords.yourSide),
    answers: SIDES.map((side) => wordsOn(rules)(huntSides[side])),
  }),
  roleOf: (seat, rules) => wordsOn(rules)(onlineWords.youPlay, { side: SIDES[seat] }),
  seatName: (seat, rules) => wordsOn(rules)(huntSides[SIDES[seat]]),
  endingText({ winner, reason }, rules) {
    if (winner === null || reason === "resigned" || !Object.hasOwn(huntEndings, reason)) return null;
    return describeOutcome(wordsOn(rules), { winner: SIDES[winner], reason: reason as keyof typeof huntEndings });
  },
  Table: OnlineHunt,
  gallery: {
    boards: 1,
    shape: (rules) => layoutOf(rules).width / layoutOf(rules).height,
    Badge: ({ seat }) => <span class={`gallery-disc ${SIDES[seat]}`} />,
    Boards({ view: { rules, position, moves } }) {
      const last = moves.length > 0 ? lastMove(rules, moves.at(-1)!) : null;
      return <HuntPicture board={rules} pieces={parsePosition(rules, position)} last={last} />;
    },
  },
  review: (record, { seat }) => navigate(reviewHref(fromRecord(record).game, SIDES[seat])),
};

export default parts;
