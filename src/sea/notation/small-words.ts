// The words that may stand round a shot or an answer without changing it. Any other word makes a line unclear.
import { foldWord, outcomeOfText } from "./outcome-words.js";
import { CELL_LIKE, type Tokens } from "./tokens.js";

export const wordSet = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const SORRY = "sorry oops ой извини прости";
const CRIES = `${SORRY} ok okay oh ah ha haha lol hm hmm um ugh well ок ох ах эх ха хаха хм ну увы`;

export const APOLOGIES = wordSet(SORRY);
export const YES = wordSet("yes yeah yep yup да ага угу");
export const NO = wordSet("no nope nah нет неа");

export const BEFORE_ANSWER_WORDS = wordSet(`${CRIES} опять снова тоже`);
export const AFTER_ANSWER_WORDS = wordSet(
  `${CRIES} again me my your a ship turn go опять снова меня мой твой корабль ход ходи еще`,
);
export const BEFORE_SHOT_WORDS = wordSet(
  `${CRIES} and so now then next my turn i ll let s lets try fire shoot shot at how what about should is was did
  а и так теперь тогда дальше давай может если как насчет я мой ход бью стреляю хожу выстрел в по на`,
);
export const AFTER_SHOT_WORDS = wordSet(`${CRIES} please then пожалуйста тогда`);

/** Passes over these words and over punctuation, and returns all that it passed. `#` and `~` may change an answer. */
export function skipSmallWords(
  tokens: Tokens,
  words: ReadonlySet<string>,
  until?: (tokens: Tokens) => boolean,
): string[] {
  const passed: string[] = [];
  for (;;) {
    const { kind, text } = tokens.peek();
    const isSmall = kind === "sign" ? !"#~".includes(text) : words.has(foldWord(text)) && !tokens.isCell();
    if (!isSmall || (kind !== "sign" && until?.(tokens))) return passed;
    passed.push(foldWord(tokens.take().text));
  }
}

export const namesOutcome = (text: string): boolean => text.split(/\P{L}+/u).some(outcomeOfText);

/** Whether a text names a cell or an outcome, and so may be a part of the game. */
export const namesPlay = (text: string): boolean => CELL_LIKE.test(text) || namesOutcome(text);
