import { excerpt, KletkaError, type Place } from "../../core/errors.js";
import { type Cell, cellNames } from "../cells.js";
import type { Turn } from "../position.js";
import type { Rules } from "../rules.js";
import { type AnswerContext, startsAnswer } from "./answer-parts.js";
import { readAnswer } from "./answers.js";
import type { ChatLine } from "./chat.js";
import { outcomeOfWord, resemblesOutcome } from "./outcome-words.js";
import { BEFORE_ANSWER, type CellReader, isMeantAsCell, looksLikeShot, skipNumbering } from "./shots.js";
import { CELL_LIKE, Tokens } from "./tokens.js";

export interface WrittenTurn {
  readonly turn: Turn;
  readonly place: Place;
  /** Who fired, in a chat that shows it. */
  readonly speaker: string | undefined;
}

/** A shot whose answer is expected in a later message. */
interface Call {
  readonly cells: readonly Cell[];
  readonly place: Place;
  /** Where its answer would have been. */
  readonly end: Place;
  readonly speaker: string | undefined;
}

/** Reads lines of shots and answers: a plain list, or a chat in which the answer comes from the other player. */
export class ShotList {
  readonly #rules: Rules;
  readonly #cells: CellReader;
  readonly #context: AnswerContext;
  readonly #turns: WrittenTurn[] = [];
  #isChat = false;
  #speaker: string | undefined;
  #call: Call | undefined;
  #hasLateAnswers = false;

  constructor(rules: Rules, cells: CellReader, context: AnswerContext) {
    this.#rules = rules;
    this.#cells = cells;
    this.#context = context;
  }

  read(lines: readonly ChatLine[]): WrittenTurn[] {
    const { log } = this.#context;
    this.#isChat = lines.some(({ isChat }) => isChat);
    const end = lines.findLastIndex((line, index) => index === 0 || !isClosing(line)) + 1;
    for (const line of lines.slice(0, end)) this.#readLine(line);
    for (const line of lines.slice(end)) {
      if (this.#call && startsAnswer(new Tokens(line.text))) this.#readLine(line);
      else if (/[\p{L}\d\p{Extended_Pictographic}]/u.test(line.text)) log.skip({ ...line, text: line.original });
    }
    if (this.#call) {
      if (!this.#hasLateAnswers && !(this.#isChat && this.#turns.length > 0)) throw this.#unanswered();
      log.add("unanswered", { cells: cellNames(this.#rules, this.#call.cells) }, this.#call.place);
    }
    return this.#turns;
  }

  #readLine(line: ChatLine): void {
    const tokens = new Tokens(line.text, line.number);
    this.#speaker = line.speaker ?? this.#speaker;
    for (let isFirst = true; ; isFirst = false) {
      tokens.skip(this.#call ? BEFORE_ANSWER : "");
      if (this.#call && startsAnswer(tokens)) {
        this.#answer(tokens, this.#call);
        this.#hasLateAnswers = true;
        continue;
      }
      skipNumbering(tokens);
      if (tokens.done) break;
      if (isMeantAsCell(tokens)) this.#readShot(tokens);
      else if (this.#call && startsAnswer(tokens)) continue;
      else if (!this.#skipWords(tokens, line, isFirst)) break;
    }
    if (tokens.sawEmoji) this.#context.log.add("chat", {});
  }

  #readShot(tokens: Tokens): void {
    const place = tokens.place();
    const cells = this.#cells.cells(tokens);
    const end = tokens.place();
    // The other player may repeat the cell, or quote it, before answering.
    const isEcho = this.#call?.cells.join() === cells.join();
    if (this.#call && !isEcho) throw this.#unanswered();
    const call = this.#call ?? { cells, place, end, speaker: this.#speaker };
    tokens.skip(`${BEFORE_ANSWER}.`);
    const isAside =
      this.#isChat &&
      !tokens.done &&
      !startsAnswer(tokens) &&
      tokens.peek().kind === "word" &&
      !resemblesOutcome(tokens.peek());
    if ((tokens.done && !startsAnswer(tokens)) || isAside) this.#call = call;
    else this.#answer(tokens, call);
  }

  #answer(tokens: Tokens, { cells, place, speaker }: Call): void {
    this.#turns.push({ turn: { cells, ...readAnswer(tokens, cells.length, this.#context) }, place, speaker });
    this.#call = undefined;
  }

  /** Passes over talk, and says so. False if nothing more on the line is to be read. */
  #skipWords(tokens: Tokens, line: ChatLine, isFirst: boolean): boolean {
    const { log } = this.#context;
    const [first, rest] = [tokens.peek(), tokens.rest];
    const refuse = (): never => {
      throw new KletkaError("not-a-cell", { text: tokens.quote(first) }, tokens.place(first));
    };
    const isAlone = tokens.peek(1).kind !== "word" && tokens.peek(1).kind !== "letter";
    const isScrap = first.kind === "number" || (isAlone && (first.kind === "letter" || resemblesOutcome(first)));
    if ((isScrap && (!this.#isChat || first.kind === "word" || looksLikeShot(rest))) || (isFirst && !this.#isChat))
      refuse();
    const isQuestion = /\?\W{0,9}$/.test(rest.slice(-10)) && !isFirst && !this.#isChat;
    let last = first;
    while (!tokens.done && (isQuestion || (!isGluedCell(tokens) && !(this.#call && startsAnswer(tokens))))) {
      last = tokens.take();
      // An answer with no shot before it has lost its cell, unless it is a word in someone's sentence.
      if (outcomeOfWord(last) && !this.#isChat && !isQuestion) refuse();
    }
    if (!tokens.done && !this.#isChat) refuse();
    const text = tokens.done ? rest : tokens.textBetween(first, last);
    if (/[\p{L}\d]/u.test(text)) log.skip({ text, number: line.number }, first.column);
    else log.add("chat", {});
    return !tokens.done && tokens.peek() !== first;
  }

  #unanswered(): KletkaError {
    return new KletkaError("answer-missing", {}, this.#call!.end);
  }
}

/** In a sentence, «в 5» and “a 3” are words. */
function isGluedCell(tokens: Tokens): boolean {
  const [letter, next] = [tokens.peek(), tokens.peek(1)];
  return tokens.isCell() && next.column === letter.column + letter.text.length;
}

/** Words after the last shot, such as “where next?” or “should I try e3?”. */
function isClosing({ text }: ChatLine): boolean {
  const tokens = new Tokens(text);
  skipNumbering(tokens);
  if (tokens.done) return true;
  if (tokens.peek().kind === "number" || isMeantAsCell(tokens)) return false;
  const isQuestion = /\?\W{0,9}$/.test(text.slice(-10)) && !outcomeOfWord(tokens.peek());
  return isQuestion || (!looksLikeShot(text) && !CELL_LIKE.test(text) && !holdsAnswer(tokens));
}

function holdsAnswer(tokens: Tokens): boolean {
  if (resemblesOutcome(tokens.peek()) && tokens.peek(1).kind === "end") return true;
  while (!tokens.done) if (outcomeOfWord(tokens.take())) return true;
  return false;
}

/** One player's turns. Where several are shooting, `speaker` must say whose. */
export function turnsOf(
  turns: readonly WrittenTurn[],
  speaker: string | undefined,
  { log }: AnswerContext,
): WrittenTurn[] {
  const counts = new Map<string, number>();
  for (const turn of turns) if (turn.speaker) counts.set(turn.speaker, (counts.get(turn.speaker) ?? 0) + 1);
  const speakers = [...counts.keys()];
  const names = speakers.slice(0, MOST_NAMED).map(excerpt).join(", ");
  if (speaker === undefined && speakers.length > 1) {
    throw new KletkaError("several-shooters", { names }, turns.find((turn) => turn.speaker === speakers[1])!.place);
  }
  if (speaker === undefined || speakers.length === 0) return [...turns];
  const typed = speaker.trim().toLowerCase();
  const fitting = speakers.filter((name) => name.toLowerCase().startsWith(typed));
  const chosen =
    fitting.find((name) => name.toLowerCase() === typed) ?? (fitting.length === 1 ? fitting[0] : undefined);
  if (chosen === undefined) throw new KletkaError("no-such-shooter", { name: excerpt(speaker), names });
  const kept = turns.filter((turn) => turn.speaker === chosen || (!turn.speaker && speakers.length === 1));
  const unsigned = turns.filter((turn) => !turn.speaker).length;
  if (unsigned > 0 && speakers.length > 1) counts.set("?", unsigned);
  for (const [name, count] of counts) if (name !== chosen) log.add("shots-left-out", { speaker: excerpt(name), count });
  return kept;
}

const MOST_NAMED = 6;
