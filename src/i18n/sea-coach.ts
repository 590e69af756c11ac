import { percent } from "./sea-advice.js";
import type { Catalogue, Translate } from "./translate.js";

// What the engine's findings must have to be put in words.
interface Reason {
  readonly kind: keyof typeof reasons;
  readonly size?: number;
}
interface Tried {
  readonly chance: number;
  readonly reason: Reason | null;
}
interface PassedOver extends Tried {
  readonly cell: number;
  readonly better: number;
  readonly betterChance: number;
  readonly lucky?: boolean;
  readonly reason: Reason;
}
interface Ranked {
  readonly like: string | null;
  readonly scale: { readonly cadet: number; readonly captain: number };
}

const reasons = {
  touching: {
    en: "a ship there would touch one that is already found",
    ru: "корабль там касался бы уже найденного",
  },
  "no-room": { en: "no ship that is left fits there", ru: "ни один из оставшихся кораблей там не помещается" },
  "no-layout": {
    en: "with a ship there, the rest of the fleet could not fit the answers",
    ru: "если бы там стоял корабль, остальной флот не сошёлся бы с ответами",
  },
  wounded: { en: "a wounded ship was waiting to be finished", ru: "сначала стоило добить раненый корабль" },
  "beside-hit": {
    en: "it was worth trying beside an earlier hit, in case that ship was still afloat",
    ru: "стоило выстрелить рядом с прежним попаданием: тот корабль мог быть ещё на плаву",
  },
  "small-ships": {
    en: "{size, plural, one {only a one-cell boat fits} other {only ships of up to # cells fit}} there, and a larger one is still afloat",
    ru: "там {size, plural, =1 {помещается только однопалубный} one {помещаются корабли не длиннее # клетки} few {помещаются корабли не длиннее # клеток} many {помещаются корабли не длиннее # клеток} other {помещаются корабли не длиннее # клетки}}, а на плаву есть и побольше",
  },
  "in-salvo": { en: "it was in the same salvo already", ru: "эта клетка и так была в том же залпе" },
  "fewer-ways": {
    en: "fewer layouts have a ship there",
    ru: "расстановок с кораблём на этой клетке меньше",
  },
} satisfies Catalogue;

export const coachWords = {
  accuracy: { en: "Accuracy", ru: "Точность" },
  like: {
    en: "{level, select, commodore {Like Commodore.} captain {Like Captain.} cadet {Like Cadet.} other {Below Cadet so far.}}",
    ru: "{level, select, commodore {Как у Коммодора.} captain {Как у Капитана.} cadet {Как у Курсанта.} other {Пока ниже, чем у Курсанта.}}",
  },
  scale: {
    en: "In the same positions Cadet would score {cadet}, Captain {captain} and Commodore 100. A hint costs nothing.",
    ru: "В тех же позициях Курсант набрал бы {cadet}, Капитан — {captain}, а Коммодор — 100. Выстрел по подсказке точность не снижает.",
  },
  totals: {
    en: "{hits, plural, one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}: {expected} to be expected from the cells chosen, and {luck} by luck.",
    ru: "{hits, plural, one {# попадание} few {# попадания} many {# попаданий} other {# попадания}} за {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}: выбранные клетки обещали {expected}, удача дала {luck}.",
  },
  wasted: { en: "Wasted shots", ru: "Выстрелы впустую" },
  costliest: { en: "The costliest shots", ru: "Самые дорогие ошибки" },
  flawless: {
    en: "No shot was wasted, and none had a better one.",
    ru: "Ни одного выстрела впустую, и ни одной ошибки.",
  },
  wastedOne: { en: "{cell}: {reason}.", ru: "{cell}: {reason}." },
  costlyOne: {
    en: "{cell} had a chance of {chance}: {reason}. {better} was better, with {betterChance}.{lucky, select, true { A lucky hit!} other {}}",
    ru: "На {cell} шанс был {chance}: {reason}. Лучше было {better}: {betterChance}.{lucky, select, true { Попадание — просто удача!} other {}}",
  },
  tryAgain: { en: "Try again", ru: "Переиграть" },
  task: { en: "The shot was {cell}. Find a better one.", ru: "Здесь был выстрел {cell}. Найдите клетку получше." },
  found: { en: "Yes! {cell} has a chance of {chance}.", ru: "Да! На {cell} шанс попасть — {chance}." },
  notYet: { en: "{cell} has {chance}: {reason}. Try another.", ru: "На {cell} — {chance}: {reason}. Попробуйте ещё." },
  answer: { en: "{cell} was better, with {chance}.", ru: "Лучше было {cell}: {chance}." },
} satisfies Catalogue;

const remarks = {
  room: {
    en: "The larger ships leave {cells, plural, one {# cell} other {# cells}} to search for the smallest, where a random fleet leaves about {usual}. {good, select, true {That is a long search.} false {Packed closer, or along the edges, they would leave more.} other {Packed closer, they would leave more.}}",
    ru: "Большие корабли оставляют самым маленьким {cells, plural, one {# клетку} few {# клетки} many {# клеток} other {# клетки}}, а у случайного флота их около {usual}. {good, select, true {Искать придётся долго.} false {Если сдвинуть корабли плотнее или к краям, места станет больше.} other {Если сдвинуть корабли плотнее, места станет больше.}}",
  },
  exposure: {
    en: "{good, select, true {The larger ships keep away from the open middle, where Captain looks first.} false {The larger ships lie in the open middle, where Captain looks first.} other {The larger ships are about as easy to come across as a random fleet’s.}}",
    ru: "{good, select, true {Большие корабли держатся в стороне от середины, с которой начинает Капитан.} false {Большие корабли стоят в середине, с которой начинает Капитан.} other {Наткнуться на большие корабли так же легко, как в случайном флоте.}}",
  },
  touching: {
    en: "{ships} ships touch each other, so finishing one often gives the next away.",
    ru: "Кораблей, стоящих вплотную: {ships}. Добивая один, часто находят и соседний.",
  },
  expected: {
    en: "{ships, plural, one {# ship lies} other {# ships lie}} where Admiral has learnt to look for yours.",
    ru: "{ships, plural, one {# корабль стоит} few {# корабля стоят} many {# кораблей стоят} other {# корабля стоят}} там, где Адмирал уже привык их искать.",
  },
} satisfies Catalogue;

function describeReason(t: Translate, reason: Reason): string {
  return t(reasons[reason.kind], { size: reason.size ?? 0 });
}

export function describeRemark(
  t: Translate,
  remark: { readonly kind: keyof typeof remarks; readonly good: boolean | null },
): string {
  return t(remarks[remark.kind], { ...remark, good: String(remark.good) });
}

/** Rounded down, so that only a flawless game shows 100. */
export const shownAccuracy = (accuracy: number): number => Math.floor(accuracy + 1e-9);

export function describeScale(t: Translate, { like, scale }: Ranked): string[] {
  return [
    t(coachWords.like, { level: like ?? "none" }),
    t(coachWords.scale, { cadet: shownAccuracy(scale.cadet), captain: shownAccuracy(scale.captain) }),
  ];
}

/** Luck is rounded first, so that the two parts shown still add up to the hits. */
export function describeLuck(
  t: Translate,
  { hits, shots, luck }: Readonly<Record<"hits" | "shots" | "luck", number>>,
): string {
  const tenths = Math.round(luck * 10);
  const shown = (value: number, signDisplay?: "exceptZero"): string =>
    (value / 10).toLocaleString(t.language, { minimumFractionDigits: 1, signDisplay }).replace("-", "−");
  return t(coachWords.totals, { hits, shots, expected: shown(hits * 10 - tenths), luck: shown(tenths, "exceptZero") });
}

type CellNamer = (cell: number) => string;

export function describeMistake(t: Translate, mistake: PassedOver, name: CellNamer): string {
  return t(mistake.chance === 0 ? coachWords.wastedOne : coachWords.costlyOne, {
    cell: name(mistake.cell),
    chance: percent(t, mistake.chance),
    better: name(mistake.better),
    betterChance: percent(t, mistake.betterChance),
    reason: describeReason(t, mistake.reason),
    lucky: String(mistake.lucky),
  });
}

export function describeRetry(t: Translate, cell: string, { chance, reason }: Tried): string {
  const params = { cell, chance: percent(t, chance), reason: reason ? describeReason(t, reason) : "" };
  return t(reason ? coachWords.notYet : coachWords.found, params);
}

export function describeBetter(t: Translate, { better, betterChance }: PassedOver, name: CellNamer): string {
  return t(coachWords.answer, { cell: name(better), chance: percent(t, betterChance) });
}
