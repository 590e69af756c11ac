import { excerpt, hasCode, KletkaError, type Place } from "../../core/errors.js";
import { type Answer, answerInTotals, type ShotOutcome } from "../answer.js";
import { type Cell, cellNames } from "../cells.js";
import type { Turn } from "../position.js";
import type { Rules } from "../rules.js";
import { type AnswerContext, startsAnswer } from "./answer-parts.js";
import { readAnswer } from "./answers.js";
import type { ChatLine } from "./chat.js";
import { outcomeOfSign, outcomeOfWord } from "./outcome-words.js";
import { type CellReader, isMeantAsCell, looksLikeShot, skipNumbering } from "./shots.js";
import {
  AFTER_ANSWER_WORDS,
  AFTER_SHOT_WORDS,
  APOLOGIES,
  BEFORE_ANSWER_WORDS,
  BEFORE_SHOT_WORDS,
  NO,
  namesOutcome,
  namesPlay,
  skipSmallWords,
  YES,
} from "./small-words.js";
import { Tokens } from "./tokens.js";

export interface WrittenTurn {
  readonly turn: Turn;
  readonly place: Place;
  /** Who fired, in a chat that shows it. */
  readonly speaker: string | undefined;
}

/** What the user says of an unclear line: it is this answer, or a shot to be answered later, or mere talk. */
export type LineMeaning = ShotOutcome | "shot" | "talk";

/** A shot whose answer is expected in a later message. */
interface Call {
  readonly cells: readonly Cell[];
  readonly line: ChatLine;
  readonly place: Place;
  /** Where its answer would have been. */
  readonly end: Place;
  /** It may go unanswered if it is the last question of the text, or was found among unknown words. */
  readonly kind: "shot" | "question" | "mention";
  /** The line that asked “hit?”. Only the next one can say yes or no to it. */
  readonly askedHit?: ChatLine;
  /** The first reply to it that held no answer. */
  readonly reply?: ChatLine;
}

const ONE_EMOJI = /^\s*(\p{Extended_Pictographic})(?:\1|[\s!.]|\ufe0f)*$/u;
const ENDS_IN_QUESTION = /\?\P{L}{0,9}$/u;

/**
 * Reads lines of shots and answers: a plain list, or a chat in which the answer comes from the other player.
 * A line is talk if it names no cell and no outcome. Any other is understood to its last word, or refused.
 */
export class ShotList {
  readonly #rules: Rules;
  readonly #cells: CellReader;
  readonly #context: AnswerContext;
  readonly #turns: WrittenTurn[] = [];
  #isChat = false;
  #call: Call | undefined;
  #previous: ChatLine | undefined;
  /** The line that gave the last answer. */
  #answered: ChatLine | undefined;

  constructor(rules: Rules, cells: CellReader, context: AnswerContext) {
    this.#rules = rules;
    this.#cells = cells;
    this.#context = context;
  }

  read(lines: readonly ChatLine[], settled: Readonly<Record<number, LineMeaning>>): WrittenTurn[] {
    this.#isChat = lines.some(({ isChat }) => isChat);
    const last = lines.findLast(({ text }) => isPlay(text));
    for (const written of lines) {
      const line = { ...written, speaker: written.speaker ?? this.#previous?.speaker };
      const meaning = settled[line.number];
      if (meaning) this.#settle(line, meaning);
      else if (isPlay(line.text)) this.#readPlay(line, written === last);
      else if (!this.#readShortReply(line)) this.#readTalk(line, line.number > (last?.number ?? 0));
      this.#previous = line;
    }
    const call = this.#call;
    if (call) {
      if (call.reply || (call.kind === "shot" && !(this.#isChat && this.#turns.length > 0)))
        throw this.#unanswered(call);
      this.#context.log.add("unanswered", { cells: cellNames(this.#rules, call.cells) }, call.place);
    }
    return this.#turns;
  }

  #readPlay(line: ChatLine, isLast: boolean): void {
    const [call, turns] = [this.#call, this.#turns.length];
    const tokens = new Tokens(line.text, line.number);
    try {
      this.#readReply(tokens, line);
      for (skipNumbering(tokens); !tokens.done; skipNumbering(tokens)) this.#readShot(tokens, line);
    } catch (error) {
      if (!hasCode(error, "not-a-cell", "not-an-answer")) throw error;
      const isClosingQuestion = isLast && !call && ENDS_IN_QUESTION.test(line.text.slice(-20));
      this.#call = call;
      this.#turns.length = turns;
      if (isClosingQuestion && !namesOutcome(line.text)) this.#call = this.#mention(line);
      if (this.#call === call || !this.#call) throw this.#isChat ? this.#unclear(line, "words") : error;
    }
    if (tokens.sawEmoji) this.#context.log.add("chat", {});
  }

  /** Takes the answer that opens a line, if one does. */
  #readReply(tokens: Tokens, line: ChatLine): void {
    const look = new Tokens(line.text);
    const opening = skipSmallWords(look, OPENING_WORDS, startsAnswer);
    if (!startsAnswer(look) || look.done || (!this.#call && (!this.#answered || asksOfCell(line.text)))) return;
    skipSmallWords(tokens, OPENING_WORDS, startsAnswer);
    const call = this.#call;
    const last = this.#turns.at(-1)!;
    const isInverted = /^(?:is|was)$/i.test(tokens.peek().text);
    const answer = readAnswer(tokens, (call ?? last.turn).cells.length, this.#context);
    const isQuestion = skipSmallWords(tokens, AFTER_ANSWER_WORDS).includes("?") || isInverted;
    const isMiss = answer.hit + answer.sunk === 0;
    if (opening.some((word) => (isMiss ? YES : NO).has(word))) throw this.#unclear(line, "words");
    if (isQuestion) {
      if (!call || line.speaker !== call.line.speaker) throw this.#unclear(line, "question");
      this.#call = { ...call, askedHit: isHit(answer) ? line : undefined };
    } else if (call) this.#answer(call, answer, line);
    else {
      // “Sorry, hit” and “and sunk” mend the answer that the same player has just given.
      const isFollowUp = this.#answered === this.#previous && !isFromOther(line, this.#answered!);
      const mends = opening.some((word) => APOLOGIES.has(word)) || (isHit(last.turn) && answer.sunk === 1);
      if (!isFollowUp || !mends) throw this.#unclear(line, "noShot");
      this.#mend(answer, line);
    }
  }

  #readShot(tokens: Tokens, line: ChatLine): void {
    const first = tokens.peek();
    const opening = skipSmallWords(tokens, BEFORE_SHOT_WORDS);
    // “Did I hit e5?”
    const opensWithHit = outcomeOfWord(tokens.peek()) === "hit" && asksOfCell(tokens.rest);
    if (opensWithHit) opening.push(tokens.take().text, ...skipSmallWords(tokens, BEFORE_SHOT_WORDS));
    const hasWords = opening.some((word) => /\p{L}/u.test(word));
    const refuse = (): never => {
      throw new KletkaError("not-a-cell", { text: tokens.quote(first) }, tokens.place(first));
    };
    if (tokens.done && !hasWords) return;
    if (!isMeantAsCell(tokens)) refuse();
    const place = tokens.place();
    const cells = this.#cells.cells(tokens);
    const end = tokens.place();
    const pending = this.#call?.kind === "mention" ? undefined : this.#call;
    // The other player may repeat the cell, or quote it, before answering.
    if (pending && pending.cells.join() !== cells.join()) throw this.#unanswered(pending);
    const call: Call = pending ?? { cells, line, place, end, kind: "shot" };

    const between = skipSmallWords(tokens, AFTER_SHOT_WORDS);
    // In a chat, an emoji beside a shot is a cheer.
    if (tokens.done && (line.speaker !== undefined || !startsAnswer(tokens))) {
      const kind = between.includes("?") ? "question" : "shot";
      this.#call = pending ?? { ...call, kind, askedHit: opensWithHit ? line : undefined };
      return;
    }
    const answer = readAnswer(tokens, cells.length, this.#context);
    const isQuestion = skipSmallWords(tokens, AFTER_ANSWER_WORDS).includes("?");
    if (isQuestion) this.#call = { ...call, kind: "question", askedHit: isHit(answer) ? line : undefined };
    // “Is e5 a hit” is a question that has lost its mark.
    else if (hasWords) refuse();
    else this.#answer(call, answer, line);
  }

  /** Takes a plain yes or no to “hit?”, or an emoji that stands for an answer. False if the line is talk. */
  #readShortReply(line: ChatLine): boolean {
    const tokens = new Tokens(line.text, line.number);
    const words = skipSmallWords(tokens, OPENING_WORDS);
    const [yes, no] = [YES, NO].map((set) => words.some((word) => set.has(word)));
    const emoji = ONE_EMOJI.exec(line.text.slice(0, 40))?.[1];
    const outcome = emoji ? outcomeOfSign(emoji) : yes ? "hit" : no ? "miss" : undefined;
    if (!outcome) return false;
    const call = this.#call;
    if (!call) {
      // A player may take back their answer, or deny an “e5 hit” that was a question after all.
      const [answered, last] = [this.#answered, this.#turns.at(-1)];
      const mayDeny =
        answered && answered === this.#previous && [line.speaker, last!.speaker].includes(answered.speaker);
      if (mayDeny && (no || (yes && last!.turn.miss > 0))) throw this.#unclear(line, "noShot");
      return false;
    }
    if (line.speaker !== undefined && !isFromOther(line, call.line)) return false;
    // “Oh no” is the cry of one who was hit.
    const isBare = words.every((word) =>
      yes ? !NO.has(word) && word !== "?" : NO.has(word) || APOLOGIES.has(word) || /^[^\p{L}?]$/u.test(word),
    );
    const isPlain = tokens.done && isBare && call.askedHit === this.#previous;
    if (call.cells.length > 1 || !(emoji || isPlain)) throw this.#unclear(line, "words");
    this.#context.log.add("answer-read", { text: excerpt(line.text.trim()), outcome }, { line: line.number });
    this.#answer(call, answerInTotals([{ outcome }]), line);
    return true;
  }

  #readTalk(line: ChatLine, isClosing: boolean): void {
    if (!/[\p{L}\d\p{Extended_Pictographic}]/u.test(line.text)) return;
    const tokens = new Tokens(line.text, line.number);
    skipNumbering(tokens);
    // In a plain list, words are likelier to be a damaged shot than talk.
    if (!this.#isChat && !tokens.done && (!isClosing || /^\s*\d/.test(line.text)))
      throw new KletkaError("not-a-cell", { text: tokens.quote() }, tokens.place());
    this.#context.log.skip({ ...line, text: line.original });
    if (this.#call && isFromOther(line, this.#call.line)) this.#call = { reply: line, ...this.#call };
  }

  #settle(line: ChatLine, meaning: LineMeaning): void {
    if (meaning === "talk") return;
    const [pending, named] = [this.#call, this.#mention(line)];
    const call = pending ?? named;
    const answer = meaning === "shot" ? undefined : answerInTotals([{ outcome: meaning }]);
    if (!answer) this.#call = named ? { ...named, kind: "question" } : pending;
    else if (call && (pending || !this.#isLastShot(call.cells))) {
      this.#answer(call, answer, line);
      // “Nothing there, a1” may also fire back.
      if (pending && named?.cells.join() !== pending.cells.join()) this.#call = named;
    } else if (this.#turns.length > 0) this.#mend(answer, line);
  }

  #answer({ cells, place, line: { speaker } }: Call, answer: Answer, line: ChatLine): void {
    this.#turns.push({ turn: { cells, ...answer }, place, speaker });
    this.#call = undefined;
    this.#answered = line;
  }

  #mend(answer: Answer, line: ChatLine): void {
    const { turn, ...rest } = this.#turns.pop()!;
    this.#turns.push({ ...rest, turn: { cells: turn.cells, ...answer } });
    this.#answered = line;
    this.#context.log.add("answer-mended", { cells: cellNames(this.#rules, turn.cells) }, { line: line.number });
  }

  #isLastShot(cells: readonly Cell[]): boolean {
    return this.#turns.at(-1)?.turn.cells.join() === cells.join();
  }

  /** The last cells that a line names, whatever its other words. */
  #mention(line: ChatLine): Call | undefined {
    const tokens = new Tokens(line.text, line.number);
    let found: Call | undefined;
    while (!tokens.done) {
      const place = tokens.place();
      const cells = this.#cells.cellsIfAny(tokens);
      if (cells) found = { cells, line, place, end: place, kind: "mention" };
      else tokens.take();
    }
    return found;
  }

  #unanswered({ line, end, reply }: Call): KletkaError {
    if (!this.#isChat) return new KletkaError("answer-missing", {}, end);
    return reply ? this.#unclear(reply, "words") : this.#unclear(line, "noAnswer");
  }

  /** `cells` is the shot that the line may be the answer to, and `shotCells` the one that it may call. */
  #unclear(line: ChatLine, why: "words" | "question" | "noShot" | "noAnswer"): KletkaError {
    const named = this.#mention(line)?.cells;
    const cells = this.#call?.cells ?? named ?? this.#turns.at(-1)?.turn.cells ?? [];
    const [text, shot] = [excerpt(line.text.trim()), this.#call && this.#call.kind !== "mention" ? [] : (named ?? [])];
    const params = { text, why, cells: cellNames(this.#rules, cells), shotCells: cellNames(this.#rules, shot) };
    return new KletkaError("unclear-line", params, { line: line.number });
  }
}

const OPENING_WORDS = new Set([...BEFORE_ANSWER_WORDS, ...YES, ...NO]);

function isPlay(text: string): boolean {
  const tokens = new Tokens(text);
  skipSmallWords(tokens, BEFORE_SHOT_WORDS);
  return tokens.isCell() || namesPlay(text) || looksLikeShot(text);
}

const isHit = ({ miss, hit, sunk }: Answer): boolean => hit === 1 && miss + sunk === 0;
const isFromOther = (line: ChatLine, other: ChatLine): boolean =>
  line.speaker === undefined || line.speaker !== other.speaker;

/** Whether a text is a question that ends in a cell. */
const asksOfCell = (text: string): boolean => /\p{L}[ -]?\d{1,2} ?\?\P{L}{0,9}$/u.test(text.slice(-20));
