import { OUTCOMES, type ShotOutcome } from "../answer.js";
import type { Token } from "./tokens.js";

const WORDS: Readonly<Record<ShotOutcome, string>> = {
  miss: `miss misses missed water splash empty мимо промах промаха промахи промахов пусто вода молоко мазила
    промазал промазала промазали промахнулся промахнулась промахнулись`,
  hit: `hit hits wounded damaged struck ранил ранила ранили ранен ранена ранено ранены ранение ранения ранений
    попал попала попали попадание попадания попаданий подбил подбила подбили подбит подбита подбито подбиты
    задел задела задели задет задета поврежден повреждена повредил повредила`,
  sunk: `sunk sank sink sinks sinking sinkings sunken kill kills killed destroyed dead убил убила убили убит убита
    убито убиты потопил потопила потопили потоплен потоплена потоплено потоплены потопление потопления потоплений
    утопил утопила утопили утоплен утонул утонула потонул потонула затопил затопила затоплен затонул затонула
    уничтожил уничтожила уничтожен уничтожена уничтожено добил добила добит`,
};

/** What stands for an answer in a hurried list. */
const SIGNS: Readonly<Record<ShotOutcome, string>> = { miss: "mмoо💦🌊💧⚪", hit: "hрxх💥🔥🎯", sunk: "sу#💀☠" };

const OUTCOME_OF_WORD = new Map(
  OUTCOMES.flatMap((outcome) => WORDS[outcome].split(/\s+/).map((word) => [word, outcome] as const)),
);

/** No word that a reader knows is longer, so a longer one is never worked on. */
const LONGEST_WORD = 24;

/** A word as the tables hold it. */
export function foldWord(word: string): string {
  return word.length > LONGEST_WORD ? "" : word.toLowerCase().replaceAll("ё", "е");
}

export function outcomeOfText(word: string): ShotOutcome | undefined {
  return OUTCOME_OF_WORD.get(foldWord(word));
}

export function outcomeOfWord({ kind, text }: Token): ShotOutcome | undefined {
  return kind === "word" ? outcomeOfText(text) : undefined;
}

export function outcomeOfSign(sign: string): ShotOutcome | undefined {
  return OUTCOMES.find((outcome) => [...SIGNS[outcome]].includes(foldWord(sign)));
}

/** Two words share one of these if a letter was dropped, added, changed or swapped with its neighbour. */
const shortenings = (word: string): string[] => [
  word,
  ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
];
const SHORTENED_WORDS = new Set([...OUTCOME_OF_WORD.keys()].flatMap(shortenings));

/** Whether a word is within one slip of an answer. That is reason to refuse a line, never to guess the answer. */
export function resemblesOutcome({ kind, text }: Token): boolean {
  return kind === "word" && shortenings(foldWord(text)).some((word) => SHORTENED_WORDS.has(word));
}
