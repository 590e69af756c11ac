// What the players of a game by chat send each other. Each letter holds the whole game so far.
import * as z from "zod/mini";
import { KletkaError } from "../../../core/errors.js";
import { NAME_LENGTH, ONLINE_GAMES } from "../../../wire/games.js";
import { pack, unpack } from "../../kit/share/packed.js";

const VERSION = 1;
const MOST_ACTS = 5000;

const name = z.string().check(z.maxLength(NAME_LENGTH));

export const letterSchema = z.object({
  /** The maker makes it up, and whoever takes the other seat makes up `guest`. Until then that is empty. */
  id: z.string(),
  guest: z.string(),
  game: z.literal(ONLINE_GAMES),
  rules: z.string(),
  maker: z.literal([0, 1]),
  /** By seat. */
  names: z.tuple([name, name]),
  acts: z.array(z.string()).check(z.maxLength(MOST_ACTS)),
});

export type Letter = z.infer<typeof letterSchema>;

export function packLetter({ id, guest, game, rules, maker, names, acts }: Letter): string {
  return pack(JSON.stringify([VERSION, id, guest, game, rules, maker, names, acts]));
}

export function unpackLetter(packed: string): Letter {
  const [version, id, guest, game, rules, maker, names, acts] = fieldsIn(unpack(packed));
  if (typeof version === "number" && version > VERSION)
    throw new KletkaError("newer-record", { version, known: VERSION });
  const { data } = letterSchema.safeParse({ id, guest, game, rules, maker, names, acts });
  if (!data) throw new KletkaError("damaged-game-link");
  return data;
}

function fieldsIn(text: string | null): unknown[] {
  try {
    return [...JSON.parse(text ?? "")];
  } catch {
    return [];
  }
}

export const isSameStart = (one: Letter, other: Letter): boolean =>
  one.id === other.id && one.game === other.game && one.rules === other.rules && one.maker === other.maker;

/** Whether `later` is `earlier`, or has grown from it. */
export function continues(later: Letter, earlier: Letter): boolean {
  const isSamePair = earlier.guest === "" || earlier.guest === later.guest;
  return isSameStart(later, earlier) && isSamePair && earlier.acts.every((act, index) => later.acts[index] === act);
}
