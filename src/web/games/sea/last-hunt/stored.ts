import * as z from "zod/mini";
import { storedKind } from "../../../kit/store/kinds.js";
import { further } from "../../../kit/store/merges.js";

const lastHunt = z.object({
  /** Fired after the game was lost. They are no part of its record. */
  salvos: z.array(z.array(z.int())),
  /** Once the fleet has been seen, the hunt cannot be finished. */
  isSeen: z.boolean(),
});

type LastHunt = z.infer<typeof lastHunt>;

/** By the game's id. */
export const keptLastHunt = storedKind<LastHunt, LastHunt>({
  key: "beside:*:last-hunt",
  empty: { salvos: [], isSeen: false },
  read: (stored) => lastHunt.parse(stored),
  merge: (mine, theirs) => ({
    ...further<LastHunt>(({ salvos }) => salvos.length)(mine, theirs),
    isSeen: mine.isSeen || theirs.isSeen,
  }),
}).at;

export function noteFleetSeen(id: string): void {
  const hunt = keptLastHunt(id);
  if (!hunt.peek().isSeen) hunt.value = { ...hunt.peek(), isSeen: true };
}
