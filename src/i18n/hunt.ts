import type { ErrorData } from "../core/errors.js";
import { earlyEnd } from "./early-ends.js";
import type { Catalogue, Language, Message, Translate } from "./translate.js";

const IN_MOVES = {
  en: "{moves, plural, one {# move} other {# moves}}",
  ru: "{moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
};

export const huntFamilies = {
  ladder: {
    en: "Hare and Hounds, {rows, plural, one {# row} other {# rows}}",
    ru: "Заяц и гончие, {rows, plural, one {# ряд} few {# ряда} many {# рядов} other {# ряда}}",
  },
  chess: { en: "Wolf and Sheep, {width}×{height}", ru: "Волк и овцы, {width}×{height}" },
} satisfies Catalogue;

export const huntPresets = {
  "french-military": { en: "The French Military Game", ru: "Французская военная игра" },
  "hare-and-hounds": { en: "Hare and Hounds", ru: "Заяц и гончие" },
  "hare-and-hounds-17": { en: "Hare and Hounds, 17 points", ru: "Заяц и гончие, 17 полей" },
  "hare-and-hounds-23": { en: "Hare and Hounds, 23 points", ru: "Заяц и гончие, 23 поля" },
  "wolf-and-sheep": { en: "Wolf and Sheep", ru: "Волк и овцы" },
  "wolf-and-sheep-6": { en: "Wolf and Sheep, 6×6", ru: "Волк и овцы, 6×6" },
  "wolf-and-sheep-12": { en: "Wolf and Sheep, 12×12", ru: "Волк и овцы, 12×12" },
  "wolf-and-sheep-10": { en: "Wolf and Sheep, 10×10", ru: "Волк и овцы, 10×10" },
  bear: { en: "The Bear Game", ru: "Охота на медведя" },
  kaooa: { en: "Kaooa", ru: "Кауа" },
  "len-choa": { en: "Len Choa", ru: "Лен чоа" },
  "catch-the-hare": { en: "Catch the Hare", ru: "Поймай зайца" },
  "fox-and-geese": { en: "Fox and Geese", ru: "Лис и гуси" },
} satisfies Catalogue;

export const huntSides = {
  white: { en: "White", ru: "Белые", cast: { en: "{Pack}", ru: "{Pack}" } },
  black: { en: "Black", ru: "Чёрные", cast: { en: "{Prey}", ru: "{Prey}" } },
} satisfies Catalogue;

export const huntLevels = {
  beginner: { en: "Beginner", ru: "Новичок" },
  club: { en: "Club player", ru: "Разрядник" },
  master: { en: "Master", ru: "Мастер" },
  perfect: { en: "Perfect", ru: "Безупречный" },
} satisfies Catalogue;

export const huntVerdicts = {
  best: { en: "best", ru: "лучший ход" },
  inexact: { en: "inexact", ru: "неточность" },
  blunder: { en: "blunder", ru: "грубая ошибка" },
} satisfies Catalogue;

/** Why a game ended. Each takes the `winner`. */
export const huntEndings = {
  trapped: {
    en: "Black is trapped. White wins.",
    ru: "Чёрная фишка заперта. Победили белые.",
    cast: { en: "The {prey} is trapped. The {pack} win.", ru: "{Prey} заперт. Победили {pack}." },
  },
  escaped: {
    en: "Black has escaped, and wins.",
    ru: "Чёрная фишка прорвалась. Победили чёрные.",
    cast: { en: "The {prey} has escaped, and wins.", ru: "{Prey} прорвался и победил." },
  },
  "too-few": {
    en: "White has too few pieces left. Black wins.",
    ru: "У белых осталось слишком мало фишек. Победили чёрные.",
    cast: { en: "Too few {pack} are left. The {prey} wins.", ru: "{PackOf} осталось слишком мало. Победил {prey}." },
  },
  "white-stuck": {
    en: "White has no move. Black wins.",
    ru: "Белым некуда ходить. Победили чёрные.",
    cast: { en: "The {pack} have no move. The {prey} wins.", ru: "{PackTo} некуда ходить. Победил {prey}." },
  },
  repetition: {
    en: "The position keeps repeating. Black wins.",
    ru: "Позиция повторяется. Победили чёрные.",
    cast: { en: "The position keeps repeating. The {prey} wins.", ru: "Позиция повторяется. Победил {prey}." },
  },
  stalled: {
    en: "White has gone too long without an advance. Black wins.",
    ru: "Белые слишком долго не продвигались вперёд. Победили чёрные.",
    cast: {
      en: "The {pack} have gone too long without an advance. The {prey} wins.",
      ru: "{Pack} слишком долго не продвигались вперёд. Победил {prey}.",
    },
  },
  "move-limit": {
    en: "Black has lasted to the move limit, and wins.",
    ru: "Чёрные продержались нужное число ходов и победили.",
    cast: {
      en: "The {prey} has lasted to the move limit, and wins.",
      ru: "{Prey} продержался нужное число ходов и победил.",
    },
  },
  resigned: {
    en: "{winner, select, white {Black resigns. White wins.} other {White resigns. Black wins.}}",
    ru: "{winner, select, white {Чёрные сдались. Победили белые.} other {Белые сдались. Победили чёрные.}}",
    cast: {
      en: "{winner, select, white {The {prey} resigns. The {pack} win.} other {The {pack} resign. The {prey} wins.}}",
      ru: "{winner, select, white {{Prey} сдался. Победили {pack}.} other {{Pack} сдались. Победил {prey}.}}",
    },
  },
} satisfies Catalogue;

/** The presets' names for positions. A game file's own names are shown as they are written. */
export const huntPositionNames = {
  Trapezium: { en: "Trapezium", ru: "Трапеция" },
  Unit: { en: "Unit", ru: "Единица" },
  Line: { en: "Line", ru: "Линия" },
  "Quasi-unit": { en: "Quasi-unit", ru: "Квазиединица" },
  Arrow: { en: "Arrow", ru: "Стрелка" },
  Front: { en: "Front", ru: "Фронт" },
} satisfies Catalogue;

export const huntRules = {
  goal: {
    en: "White wins by leaving Black no move.",
    ru: "Белые побеждают, если запрут чёрную фишку.",
    cast: {
      en: "The {pack} win by leaving the {prey} no move.",
      ru: "{Pack} побеждают, если запрут {preyOf}.",
    },
  },
  step: {
    en: "A move is one step {chequered, select, true {diagonally, to an empty square} other {along a line to a free point}}.",
    ru: "Ход — один шаг {chequered, select, true {по диагонали на свободную клетку} other {по линии на свободное поле}}.",
  },
  noRetreat: {
    en: "White never moves back; Black goes any way.",
    ru: "Белые не ходят назад, а чёрные ходят куда угодно.",
    cast: {
      en: "The {pack} never move back; the {prey} goes any way.",
      ru: "{Pack} не ходят назад, а {prey} ходит куда угодно.",
    },
  },
  hand: {
    en: "White has {count, plural, one {# piece} other {# pieces}} in hand, and drops one a move on any free point before moving any.",
    ru: "У белых в запасе {count, plural, one {# фишка} few {# фишки} many {# фишек} other {# фишки}}: сначала их по одной выставляют на любые свободные поля.",
    cast: {
      en: "The {pack} start with {count} in hand, and drop one a move on any free point before moving any.",
      ru: "{PackOf} в запасе — {count}: сначала их по очереди выставляют на любые свободные поля.",
    },
  },
  dropped: {
    en: "Black’s first move is to drop on any free point.",
    ru: "Первым ходом чёрную фишку ставят на любое свободное поле.",
    cast: {
      en: "The {prey}’s first move is to drop on any free point.",
      ru: "Первым ходом {prey} встаёт на любое свободное поле.",
    },
  },
  jumps: {
    en: "Black takes a neighbour by jumping straight over it to a free point{jumps, select, chain {, and can jump on in the same move} other {, once in a move}}.",
    ru: "Чёрная фишка берёт соседнюю, перепрыгивая её по прямой на свободное поле{jumps, select, chain {, и тем же ходом может прыгать дальше} other {, один раз за ход}}.",
    cast: {
      en: "The {prey} takes a neighbour by jumping straight over it to a free point{jumps, select, chain {, and can jump on in the same move} other {, once in a move}}.",
      ru: "{Prey} берёт соседнюю фишку, перепрыгивая её по прямой на свободное поле{jumps, select, chain {, и тем же ходом может прыгать дальше} other {, один раз за ход}}.",
    },
  },
  mustJump: {
    en: "It must jump when it can{jumps, select, chain {, and go on while it can} other {}}.",
    ru: "Бить обязательно{jumps, select, chain {, причём до конца серии} other {}}.",
  },
  fewest: {
    en: "Black wins once White has fewer than {count} pieces left.",
    ru: "Чёрные побеждают, когда фишек у белых станет меньше {count}.",
    cast: {
      en: "The {prey} wins once fewer than {count} {pack} are left.",
      ru: "{Prey} побеждает, когда {packOf} станет меньше {count}.",
    },
  },
  escape: {
    en: "Black wins on reaching {points}.",
    ru: "Чёрные побеждают, дойдя до поля {points}.",
    cast: { en: "The {prey} wins on reaching {points}.", ru: "{Prey} побеждает, дойдя до поля {points}." },
  },
  repetition: {
    en: "Black wins if a position occurs {count} times.",
    ru: "Чёрные побеждают, если позиция возникнет {count, plural, one {# раз} few {# раза} many {# раз} other {# раза}}.",
    cast: {
      en: "The {prey} wins if a position occurs {count} times.",
      ru: "{Prey} побеждает, если позиция возникнет {count, plural, one {# раз} few {# раза} many {# раз} other {# раза}}.",
    },
  },
  stallLimit: {
    en: "Black wins if White makes {count, plural, one {# move} other {# moves in a row}} without an advance.",
    ru: "Чёрные побеждают, если белые сделают без продвижения {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}} подряд.",
    cast: {
      en: "The {prey} wins if the {pack} make {count, plural, one {# move} other {# moves in a row}} without an advance.",
      ru: "{Prey} побеждает, если {pack} сделают без продвижения {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}} подряд.",
    },
  },
  moveLimit: {
    en: "Black wins by making {count, plural, one {# move} other {# moves}}.",
    ru: "Чёрные побеждают, сделав {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
    cast: {
      en: "The {prey} wins by making {count, plural, one {# move} other {# moves}}.",
      ru: "{Prey} побеждает, сделав {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
    },
  },
} satisfies Catalogue;

export const hunt = {
  ownGame: { en: "Your own board", ru: "Своя доска" },
  toMove: {
    en: "{side, select, white {White} other {Black}} to move",
    ru: "Ход {side, select, white {белых} other {чёрных}}",
    cast: {
      en: "{side, select, white {{Pack}} other {{Prey}}} to move",
      ru: "Ход {side, select, white {{packOf}} other {{preyOf}}}",
    },
  },
  whiteTraps: {
    en: `White traps in ${IN_MOVES.en}`,
    ru: `белые запирают за ${IN_MOVES.ru}`,
    cast: { en: `The {pack} trap in ${IN_MOVES.en}`, ru: `{pack} запирают за ${IN_MOVES.ru}` },
  },
  trapped: {
    en: "Black is trapped",
    ru: "чёрная фишка заперта",
    cast: { en: "The {prey} is trapped", ru: "{prey} заперт" },
  },
  blackWins: { en: "Black wins", ru: "выигрывают чёрные", cast: { en: "The {prey} wins", ru: "выигрывает {prey}" } },
  unproved: { en: "{value} (unproved)", ru: "{value} (не доказано)" },
  mirrored: { en: "{name} (mirrored)", ru: "{name} (в отражении)" },
  named: {
    en: "{name}, with {side, select, white {White} other {Black}} to move: {value}",
    ru: "{name} при ходе {side, select, white {белых} other {чёрных}}: {value}",
    cast: {
      en: "{name}, with the {side, select, white {{pack}} other {{prey}}} to move: {value}",
      ru: "{name} при ходе {side, select, white {{packOf}} other {{preyOf}}}: {value}",
    },
  },
  offerToResign: {
    en: "White can never trap Black now, and offers to resign.",
    ru: "Белым уже не запереть чёрную фишку, и они предлагают сдаться.",
    cast: {
      en: "The {pack} can never trap the {prey} now, and offer to resign.",
      ru: "{PackTo} уже не запереть {preyOf}, и они предлагают сдаться.",
    },
  },
  inHand: { en: "In hand: {count}.", ru: "В запасе: {count}." },
  taken: { en: "Taken: {count} of the {needed} needed.", ru: "Взято: {count}, для победы нужно {needed}." },
  solving: { en: "Solving", ru: "Идёт расчёт" },
  positions: {
    en: "{count, plural, one {# position} other {# positions}}",
    ru: "{count, plural, one {# позиция} few {# позиции} many {# позиций} other {# позиции}}",
  },
} satisfies Catalogue;

/** A position's value as the solver gives it: the plies to the trap, or null when Black wins. */
interface Value {
  readonly plies: number | null;
  readonly unproved?: boolean;
}

interface Name {
  readonly name: string;
  readonly mirrored: boolean;
}

interface Board {
  readonly points: object;
}

interface PlayedRules {
  /** Whether it is drawn as a chessboard, with no lines to be seen. */
  readonly chequered: boolean;
  readonly retreat: boolean;
  readonly black: string | null;
  readonly jumps?: string;
  readonly mustJump?: boolean;
  readonly hand?: number;
  readonly fewest?: number;
  readonly escape: readonly string[];
  readonly repetition: number | null;
  readonly stallLimit: number | null;
  readonly moveLimit: number | null;
}

/** The rules of one board, a sentence or two at a time. */
export function describeRules(t: Translate, rules: PlayedRules, spell: (name: string) => string): string[] {
  const points = new Intl.ListFormat(t.language, { type: "disjunction" }).format(rules.escape.map(spell));
  const limits = (["repetition", "stallLimit", "moveLimit"] as const).flatMap((key) => {
    const count = rules[key];
    return count === null ? [] : t(huntRules[key], { count });
  });
  const { jumps = "none", mustJump, hand = 0, fewest = 1 } = rules;
  return [
    t(huntRules.goal),
    t(huntRules.step, { chequered: String(rules.chequered) }),
    ...(hand > 0 ? [t(huntRules.hand, { count: hand })] : []),
    ...(rules.black === null ? [t(huntRules.dropped)] : []),
    ...(rules.retreat ? [] : [t(huntRules.noRetreat)]),
    ...(jumps === "none"
      ? []
      : [t(huntRules.jumps, { jumps }), ...(mustJump ? [t(huntRules.mustJump, { jumps })] : [])]),
    ...(jumps !== "none" && fewest > 1 ? [t(huntRules.fewest, { count: fewest })] : []),
    ...(points ? [t(huntRules.escape, { points })] : []),
    ...limits,
  ];
}

/** The pieces that are off the board, as sentences. There are none in a game with only steps. */
export function describeReserve(
  t: Translate,
  { hand, taken, needed }: Record<"hand" | "taken" | "needed", number>,
): string[] {
  return [
    ...(hand > 0 ? [t(hunt.inHand, { count: hand })] : []),
    ...(needed > 0 ? [t(hunt.taken, { count: taken, needed })] : []),
  ];
}

/** "White traps in 9 moves". People count White's moves, not plies. In Russian it starts in lower case. */
export function describeValue(t: Translate, { plies, unproved }: Value): string {
  if (unproved) return t(hunt.unproved, { value: describeValue(t, { plies }) });
  if (plies === null) return t(hunt.blackWins);
  return plies === 0 ? t(hunt.trapped) : t(hunt.whiteTraps, { moves: Math.ceil(plies / 2) });
}

export function describeName(t: Translate, { name, mirrored }: Name): string {
  const known: Readonly<Record<string, Message>> = huntPositionNames;
  const shown = Object.hasOwn(known, name) ? t(known[name]!) : name;
  return mirrored ? t(hunt.mirrored, { name: shown }) : shown;
}

/** "Arrow, with Black to move: White traps in 9 moves". A name covers the mirror image too. */
export function describeNamed(t: Translate, { name }: Name, toMove: string, value: Value): string {
  const shown = describeName(t, { name, mirrored: false });
  return t(hunt.named, { name: shown, side: toMove, value: describeValue(t, value) });
}

const forfeitWin: Message = {
  en: "{winner, select, white {White} other {Black}} wins.",
  ru: "Победили {winner, select, white {белые} other {чёрные}}.",
};

/** `endedBy` is a record's reason for a resignation that the loser did not make. */
export function describeOutcome(
  t: Translate,
  outcome: { winner: string; reason: keyof typeof huntEndings },
  endedBy?: string,
): string {
  const { winner, reason } = outcome;
  if (endedBy && reason === "resigned") return `${t(forfeitWin, { winner })} ${t(earlyEnd, { endedBy })}`;
  return t(huntEndings[reason], { winner });
}

/**
 * Respells points, moves, positions and lines for the reader: Russians see А and Б on boards whose other points
 * are numbers. The readers accept both spellings.
 */
export function pointSpeller({ points }: Board, language: Language): (notation: string) => string {
  const respell = language === "ru" && Object.keys(points).every((name) => /^(\d+|A|B)$/.test(name));
  return (notation) => (respell ? notation.replace(/\b[AB]\b/g, (name) => (name === "A" ? "А" : "Б")) : notation);
}

/** The same error, with its moves spelt for the reader, and its sides named after the game's `cast`. */
export function respellError(error: ErrorData, spell: (notation: string) => string, cast?: string | null): ErrorData {
  const params = Object.entries(error.params).map(([name, value]) => [
    name,
    /^(moves?|point)$/.test(name) ? spell(String(value)) : value,
  ]);
  return { code: error.code, params: { ...Object.fromEntries(params), ...(cast && { cast }) }, place: error.place };
}

export const describeMember = (t: Translate, member: { rows: number } | { width: number; height: number }): string =>
  t("rows" in member ? huntFamilies.ladder : huntFamilies.chess, { ...member });
