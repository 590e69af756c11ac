import * as z from "zod/mini";
import { checked } from "../../../../core/schema.js";
import { type Rules, sameRules } from "../../../../sea/rules.js";
import { createRules } from "../../../../sea/rules-file.js";

export const NAME_LENGTH = 40;

export interface NamedRules {
  readonly name: string;
  readonly rules: Rules;
}

/** A family's rules, as the browser stores them. */
export interface Shelf {
  readonly version: 1;
  readonly named: readonly NamedRules[];
}

const stored = z.object({ version: z.literal(1), named: z.array(z.object({ name: z.string(), rules: z.unknown() })) });

export function readShelf(value: unknown): Shelf {
  const { named } = checked(stored, value);
  return { version: 1, named: named.map(({ name, rules }) => ({ name, rules: createRules(rules) })) };
}

/** Other rules never lose their name: the newcomer gets a number. Adding the same rules twice changes nothing. */
export function withNamed(
  named: readonly NamedRules[],
  { name: wanted, rules }: NamedRules,
  replacing?: string,
): { named: readonly NamedRules[]; name: string } {
  const others = named.filter(({ name }) => name !== replacing);
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : `${wanted} (${copy})`;
    const holder = others.find((kept) => kept.name === name);
    if (!holder) return { named: [...others, { name, rules }], name };
    if (sameRules(holder.rules, rules)) return { named: others, name };
  }
}

/** Rules that another device has under a name that is taken here get a number, unless they have got one already. */
export function joinShelves(mine: Shelf, theirs: Shelf): Shelf {
  const stem = (name: string): string => name.replace(/( \(\d+\))+$/, "");
  const add = (named: readonly NamedRules[], added: NamedRules): readonly NamedRules[] =>
    mine.named.some(({ name, rules }) => stem(name) === stem(added.name) && sameRules(rules, added.rules))
      ? named
      : withNamed(named, added).named;
  return { ...mine, named: theirs.named.reduce(add, mine.named) };
}
