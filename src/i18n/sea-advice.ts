import { markNames } from "./sea.js";
import type { Catalogue, Translate } from "./translate.js";

/** What the adviser says both in the terminal and on the page. */
export const advice = {
  exact: {
    en: "{form, plural, one {{layouts} layout fits} other {{layouts} layouts fit}}. The odds are exact.",
    ru: "{form, plural, one {Подходит {layouts} расстановка} few {Подходят {layouts} расстановки} many {Подходит {layouts} расстановок} other {Подходит {layouts} расстановки}}. Шансы точные.",
  },
  estimated: {
    en: "The odds are estimated, with a standard error of at most {error, number} percentage points.",
    ru: "Шансы приблизительные: стандартная ошибка не больше {error, number} п. п.",
  },
  uniformMap: {
    en: "The map takes all fitting layouts as equally likely. {level} judges differently, and by design does not always shoot the likeliest cell.",
    ru: "На карте все подходящие расстановки считаются равновероятными. {level} рассуждает иначе и намеренно стреляет не всегда в самую вероятную клетку.",
  },
  allSunk: { en: "The whole fleet is sunk.", ru: "Весь флот потоплен." },
  corrections: {
    en: "Any one of these corrections would mend it:",
    ru: "Противоречие снимет любое из этих исправлений:",
  },
  maybeMore: {
    en: "There may be others: not every correction could be checked.",
    ru: "Возможны и другие: проверить удалось не все исправления.",
  },
  otherReading: {
    en: "There may be no slip: the grid fits if its marks mean “{legend}”. To read it so, give that as --marks.",
    ru: "Возможно, ошибки нет: поле сходится, если знаки значат «{legend}». Чтобы прочитать его так, укажите это в --marks.",
  },
  noCorrection: {
    en: "No single correction mends it, so there is more than one slip, or the rules are different.",
    ru: "Одним исправлением не обойтись: либо ошибок несколько, либо выбраны не те правила.",
  },
  correction: {
    en:
      "{kind, select, answer {The answer to {cells} (turn {turn}) was “{answer}”} " +
      "miss {Mark {cells} as a miss (o)} hit {Mark {cells} as hit but afloat (x)} sunk {Mark {cells} as sunk (#)} " +
      "other {Mark {cells} as sunk (#): x is only for a ship still afloat}}",
    ru:
      "{kind, select, answer {Ответ на {cells} (ход {turn}) был «{answer}»} " +
      "miss {Отметить {cells} как промах (o)} hit {Отметить {cells} как раненый корабль (x)} " +
      "sunk {Отметить {cells} как убитый корабль (#)} " +
      "other {Отметить {cells} как убитый корабль (#): x ставят только раненому}}",
  },
} satisfies Catalogue;

export function outcomeWords(t: Translate): Record<"miss" | "hit" | "sunk", string> {
  return { miss: t(markNames.miss), hit: t(markNames.hit), sunk: t(markNames.sunk) };
}

/** How many layouts fit and that the odds are exact, or that they are estimated and how well. */
export function describeOdds(
  t: Translate,
  { layouts, standardError }: { readonly layouts: bigint | null; readonly standardError: number },
): string {
  if (layouts === null) return t(advice.estimated, { error: Math.ceil(standardError * 1000) / 10 });
  // A count may be too large for a number. Its plural form depends only on its last two digits, and on being 1.
  const form = Number(layouts < 100n ? layouts : 100n + (layouts % 100n));
  return t(advice.exact, { layouts: layouts.toLocaleString(t.language), form });
}

export function percent(t: Translate, chance: number): string {
  return chance.toLocaleString(t.language, { style: "percent", maximumFractionDigits: 1 });
}

/** A chance as a whole percentage for a map. Rounding never makes it look impossible or certain. */
export function shortChance(chance: number, exact: boolean): string {
  if (exact && (chance === 0 || chance > 1 - 1e-12)) return chance === 0 ? "0" : "100";
  return chance < 0.005 ? "<1" : String(Math.min(Math.round(chance * 100), 99));
}
