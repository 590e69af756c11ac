import { newGame } from "../../../../hunt/game.js";
import { readGameParam, writeGameParam } from "../../../../hunt/game-param.js";
import type { Rules } from "../../../../hunt/rules.js";
import { movesByChatWords } from "../../../../i18n/web/chat.js";
import { lazyPage } from "../../../kit/ui/lazy.js";
import type { ChatParts } from "../../module.js";
import { type HuntByChat, replayMoves } from "./moves.js";

const parts: ChatParts<Rules, HuntByChat> = {
  about: movesByChatWords.about,
  refusal: (rules) => (newGame(rules).outcome ? movesByChatWords.overAtStart : undefined),
  writeRules: writeGameParam,
  readRules: readGameParam,
  replay: replayMoves,
  // The home page's list needs all but this.
  Table: lazyPage(() => import("./table.js")),
};

export default parts;
