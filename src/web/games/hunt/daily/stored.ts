import * as z from "zod/mini";
import { replay } from "../../../../hunt/game.js";
import { historyWords } from "../../../../i18n/web/history.js";
import { storedKind } from "../../../kit/store/kinds.js";
import { further, union } from "../../../kit/store/merges.js";
import { dailyHunt } from "./table.js";

/** A slip is a wrong try, with the number of moves played before it. */
const huntTry = z.object({ moves: z.array(z.string()), slips: z.array(z.tuple([z.int(), z.string()])) });
type HuntTry = z.infer<typeof huntTry>;

/** By date. */
export const huntTries = storedKind<HuntTry, HuntTry>({
  key: "daily-play:*:hunt",
  what: historyWords.daily,
  empty: { moves: [], slips: [] },
  read(stored, day) {
    const [read, { start }] = [huntTry.parse(stored), dailyHunt(day)];
    replay(start.rules, start.position, read.moves);
    return read;
  },
  merge: (mine, theirs) => ({
    moves: further<string[]>((moves) => moves.length)(mine.moves, theirs.moves),
    slips: union(mine.slips, theirs.slips),
  }),
});
