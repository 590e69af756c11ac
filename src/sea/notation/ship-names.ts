import type { RemarkLog } from "../../core/remarks.js";
import { type Rules, shipSizes } from "../rules.js";
import { foldWord } from "./outcome-words.js";
import type { Tokens } from "./tokens.js";

/** Each name with its sizes in different editions, the usual one first. Russian names may have any ending. */
const NAMES: readonly (readonly [RegExp, ...number[]])[] = [
  [/^(?:aircraft )?carriers?$|^авианос\p{L}{2,4}$/u, 5],
  [/^battle ?ships?$|^линкор\p{L}{0,3}$|^линейн\p{L}{2,3} корабл\p{L}{1,3}$/u, 4],
  [/^cruisers?$|^крейсер\p{L}{0,3}$/u, 3],
  [/^destroyers?$|^(?:эсмин|минонос)\p{L}{2,4}$/u, 2, 3],
  [/^sub(?:marine)?s?$|^(?:подлод|субмарин|подводн\p{L}{2} лод)\p{L}{1,3}$/u, 1, 3],
  [
    /^(?:(?:patrol|torpedo|pt) ?)?boats?$|^patrol$|^(?:(?:торпедн|патрульн|сторожев)\p{L}{2,3} )?катер\p{L}{0,3}$/u,
    1,
    2,
  ],
  ...["одно one single", "двух two double", "трех three triple", "четырех four", "пяти five", "шести six"].map(
    (prefixes, index) =>
      [
        new RegExp(
          `^(?:${prefixes.replaceAll(" ", "|")}|${index + 1}(?: ?х)?) ?(?:(?:палуб|клеточ|труб)н\\p{L}{2,5}|deck(?:er)?s?)$`,
          "u",
        ),
        index + 1,
      ] as const,
  ),
  ...[/^однушк.$|^единичк.$/u, /^двушк.$/u, /^трешк.$/u, /^четверк.$/u].map(
    (name, index) => [name, index + 1] as const,
  ),
];

/** In Hasbro's editions with a patrol boat, that has two cells and the destroyer three. */
const PATROL_BOAT = /patrol|патрульн/iu;

const LONGEST_NAME = 5;

/** The size that a ship of this name has in most editions. */
export function usualSize(text: string): number | undefined {
  const name = foldWord(text.trim().replace(/[\s-]+/g, " "));
  return NAMES.find(([pattern]) => pattern.test(name))?.[1];
}

export const isShipName = (text: string): boolean => usualSize(text) !== undefined;

/** Turns ships' names into sizes, by the fleet and by the other names in one text. */
export class ShipNames {
  readonly #sizes: readonly number[];
  readonly #hasPatrolBoat: boolean;
  readonly #log: RemarkLog | undefined;

  constructor(rules: Rules | undefined, text: string, log?: RemarkLog) {
    this.#sizes = rules ? shipSizes(rules) : [];
    this.#hasPatrolBoat = PATROL_BOAT.test(text) && !this.#sizes.includes(1);
    this.#log = log;
  }

  /** Takes the name that stands `distance` tokens ahead, with all before it, and gives its size. */
  take(tokens: Tokens, distance = 0): number | undefined {
    const { length, sizes } = nameAhead(tokens, distance);
    if (length === 0) return undefined;
    const first = tokens.peek(distance);
    const name = tokens.textBetween(first, tokens.peek(distance + length - 1));
    for (let taken = 0; taken < distance + length; taken++) tokens.take();
    const ordered = this.#hasPatrolBoat ? sizes.toReversed() : sizes;
    const size = ordered.find((known) => this.#sizes.includes(known)) ?? sizes[0]!;
    this.#log?.add("name-size", { name: name.toLowerCase(), size }, tokens.place(first));
    return size;
  }
}

/** The longest name that begins `distance` tokens ahead: how many tokens it has, and its sizes. */
export function nameAhead(tokens: Tokens, distance = 0): { length: number; sizes: number[] } {
  let found = { length: 0, sizes: [] as number[] };
  const words: string[] = [];
  for (let length = 1; length <= LONGEST_NAME; length++) {
    const { kind, text } = tokens.peek(distance + length - 1);
    if (length > 1 && text === "-") continue;
    if (kind === "sign" || kind === "end" || words.push(foldWord(text)) > 3) break;
    const [, ...sizes] = (kind === "word" && NAMES.find(([pattern]) => pattern.test(words.join(" ")))) || [];
    if (sizes.length > 0) found = { length, sizes };
  }
  return found;
}
