import type { SeaErrorCodes } from "../../core/error-codes/sea.js";
import type { Message } from "../translate.js";

export const seaErrors = {
  "cell-blocked": { en: "{cell} is not part of the board.", ru: "Клетка {cell} закрыта: она не входит в поле." },
  "repeated-shot": { en: "{cell} has already been shot.", ru: "В клетку {cell} уже стреляли." },
  "repeated-in-salvo": { en: "{cell} appears twice in one salvo.", ru: "Клетка {cell} названа в залпе дважды." },
  "salvo-size": {
    en: "This turn takes {wanted, plural, one {# shot} other {# shots}}, not {found}.",
    ru: "В этом ходу нужно сделать {wanted, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}, а не {found}.",
  },
  "salvo-range": {
    en: "A salvo takes from 1 to {most} shots, not {found}.",
    ru: "Выстрелов в залпе может быть от 1 до {most}, а не {found}.",
  },
  "totals-mismatch": {
    en: "The misses, hits and sinkings add up to {total}, but the salvo has {shots, plural, one {# shot} other {# shots}}.",
    ru: "Промахов, попаданий и потоплений вместе {total}, а в залпе {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}.",
  },
  "sizes-mismatch": {
    en: "Give one size for each sunk ship: {sunk} sunk, but {found, plural, one {# size} other {# sizes}} given.",
    ru: "Нужен один размер на каждый потопленный корабль: потоплено {sunk}, а размеров указано {found}.",
  },
  "no-such-size": { en: "The fleet has no ship of size {size}.", ru: "Во флоте нет корабля размера {size}." },
  "ship-on-blocked": {
    en: "The ship at {cells} covers {cell}, which is not part of the board.",
    ru: "Корабль {cells} занимает закрытую клетку {cell}.",
  },
  "ships-overlap": {
    en: "The ship at {cells} overlaps the ship at {otherCells}.",
    ru: "Корабль {cells} накладывается на корабль {otherCells}.",
  },
  "ships-touch": {
    en: "The ship at {cells} touches the ship at {otherCells} {where, select, corner {at a corner} other {along a side}}.",
    ru: "Корабль {cells} касается корабля {otherCells} {where, select, corner {углом} other {бортом}}.",
  },
  "ship-not-in-fleet": {
    en: "The ship at {cells} ({size, plural, one {# cell} other {# cells}}) has a shape that is not in the fleet. It may be two ships that touch.",
    ru: "Корабля такой формы, как {cells} ({size, plural, one {# клетка} few {# клетки} many {# клеток} other {# клетки}}), во флоте нет. Возможно, это два корабля, стоящие вплотную.",
  },
  "ship-extra": {
    en: "The ship at {cells} is one too many: the fleet has {count} of this shape (size {size}), not {found}.",
    ru: "Корабль {cells} лишний: таких кораблей (размера {size}) должно быть {count}, а не {found}.",
  },
  "ship-missing": {
    en: "A ship of size {size} is missing: the fleet has {count} of that shape, and the board has {found}.",
    ru: "Не хватает корабля размера {size}: таких должно быть {count}, а на поле {found}.",
  },
  "hit-sizes-mismatch": {
    en: "Give one size for each hit, twice for a ship struck twice: {hit} hit, but {found, plural, one {# size} other {# sizes}} given.",
    ru: "Нужен один размер на каждое попадание, даже в один и тот же корабль: попаданий {hit}, а размеров указано {found}.",
  },
  "totals-disagree": {
    en: "The totals do not agree with the answers to the single shots.",
    ru: "Итоги залпа не сходятся с ответами на отдельные выстрелы.",
  },
  "each-shot-needed": {
    en: "These rules answer each shot in turn, as in “hit, miss, sunk”. Totals need rules without tellEachShot, such as the preset {preset}.",
    ru: "По этим правилам отвечают на каждый выстрел по порядку: «ранил, мимо, убил». Для итогов нужны правила без tellEachShot, например набор {preset}.",
  },
  "answer-not-told": {
    en:
      "{rule, select, tellSunk {These rules do not announce sinkings, so every shot at a ship is a hit (x in a grid).} " +
      "tellHitSize {These rules do not tell the size of a ship that is hit.} " +
      "other {These rules answer a salvo with totals, not shot by shot.}} " +
      "That answer needs the rule {rule}, as in the preset {preset}.",
    ru:
      "{rule, select, tellSunk {По этим правилам «убил» не говорят: любое попадание — это «ранил» (на поле — x).} " +
      "tellHitSize {По этим правилам размер раненого корабля не называют.} " +
      "other {По этим правилам на залп отвечают итогами, а не по каждому выстрелу.}} " +
      "Для такого ответа нужно правило {rule}, как в наборе {preset}.",
  },
  "rules-leak": {
    en:
      "{leak, select, sinkings {A salvo that shrinks as ships go down would give away the sinkings that these rules hide. Announce sinkings (tellSunk), or fix the number of shots.} " +
      "sizes {A salvo as large as the largest ship would give away the sizes of sunk ships, which these rules hide. Tell them (tellSunkSize), or choose another salvo.} " +
      "other {Telling a sunk ship’s size would give away the sinkings that these rules hide. Announce sinkings (tellSunk), or leave out tellSunkSize.}}",
    ru:
      "{leak, select, sinkings {Залп, который уменьшается с потерей кораблей, выдал бы потопления, а эти правила их скрывают. Объявляйте потопления (tellSunk) или задайте постоянное число выстрелов.} " +
      "sizes {Залп по самому большому кораблю выдал бы размеры потопленных кораблей, а эти правила их скрывают. Называйте размеры (tellSunkSize) или выберите другой залп.} " +
      "other {Размер потопленного корабля выдал бы само потопление, а эти правила его скрывают. Объявляйте потопления (tellSunk) или уберите tellSunkSize.}}",
  },
  "already-placed": { en: "Your fleet is already placed.", ru: "Ваш флот уже расставлен." },
  "still-placing": {
    en: "Shooting starts when both fleets are placed.",
    ru: "Стрелять можно, когда оба флота расставлены.",
  },
} satisfies Record<keyof SeaErrorCodes, Message>;
