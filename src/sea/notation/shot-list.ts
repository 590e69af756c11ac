import { excerpt, hasCode, KletkaError } from "../../core/errors.js";
import { type Answer, answerInTotals } from "../answer.js";
import { cellNames } from "../cells.js";
import type { Rules } from "../rules.js";
import { type AnswerContext, startsAnswer } from "./answer-parts.js";
import { readAnswer } from "./answers.js";
import type { ChatLine } from "./chat.js";
import { type Call, Exchange, isSameShot, type LineMeaning, type WrittenTurn } from "./exchange.js";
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
  readonly #shots: Exchange;
  #isChat = false;
  #previous: ChatLine | undefined;

  constructor(rules: Rules, cells: CellReader, context: AnswerContext) {
    this.#rules = rules;
    this.#cells = cells;
    this.#context = context;
    this.#shots = new Exchange(rules, cells, context.log);
  }

  read(lines: readonly ChatLine[], settled: Readonly<Record<number, LineMeaning>>): WrittenTurn[] {
    this.#isChat = lines.some(({ isChat }) => isChat);
    const last = lines.findLast(({ text }) => isPlay(text));
    for (const written of lines) {
      const line = { ...written, speaker: written.speaker ?? this.#previous?.speaker };
      const meaning = settled[line.number];
      if (meaning) this.#shots.settle(line, meaning);
      else if (isPlay(line.text)) this.#readPlay(line, written === last);
      else if (!this.#readShortReply(line)) this.#readTalk(line, line.number > (last?.number ?? 0));
      this.#previous = line;
    }
    const call = this.#shots.call;
    if (call) {
      if (call.reply || (call.kind === "shot" && !(this.#isChat && this.#shots.turns.length > 0)))
        throw this.#unanswered(call);
      this.#context.log.add("unanswered", { cells: cellNames(this.#rules, call.cells) }, call.place);
    }
    return this.#shots.turns;
  }

  #readPlay(line: ChatLine, isLast: boolean): void {
    const [call, turns] = [this.#shots.call, this.#shots.turns.length];
    const tokens = new Tokens(line.text, line.number);
    try {
      this.#readReply(tokens, line);
      for (skipNumbering(tokens); !tokens.done; skipNumbering(tokens)) this.#readShot(tokens, line);
    } catch (error) {
      if (!hasCode(error, "not-a-cell", "not-an-answer")) throw error;
      const isClosingQuestion = isLast && !call && ENDS_IN_QUESTION.test(line.text.slice(-20));
      this.#shots.call = call;
      this.#shots.turns.length = turns;
      if (isClosingQuestion && !namesOutcome(line.text)) this.#shots.call = this.#shots.mention(line);
      if (this.#shots.call === call || !this.#shots.call)
        throw this.#isChat ? this.#shots.unclear(line, "words") : error;
    }
    if (tokens.sawEmoji) this.#context.log.add("chat", {});
  }

  /** Takes the answer that opens a line, if one does. */
  #readReply(tokens: Tokens, line: ChatLine): void {
    const look = new Tokens(line.text);
    const opening = skipSmallWords(look, OPENING_WORDS, startsAnswer);
    if (!startsAnswer(look) || look.done || (!this.#shots.call && (!this.#shots.answered || asksOfCell(line.text))))
      return;
    skipSmallWords(tokens, OPENING_WORDS, startsAnswer);
    const call = this.#shots.call;
    const last = this.#shots.turns.at(-1)!;
    const isInverted = /^(?:is|was)$/i.test(tokens.peek().text);
    const answer = readAnswer(tokens, (call ?? last.turn).cells.length, this.#context);
    const isQuestion = skipSmallWords(tokens, AFTER_ANSWER_WORDS).includes("?") || isInverted;
    const isMiss = answer.hit + answer.sunk === 0;
    if (opening.some((word) => (isMiss ? YES : NO).has(word))) throw this.#shots.unclear(line, "words");
    if (isQuestion) {
      if (!call || line.speaker !== call.line.speaker) throw this.#shots.unclear(line, "question");
      this.#shots.call = { ...call, askedHit: isHit(answer) ? line : undefined };
    } else if (call) this.#shots.answer(call, answer, line);
    else {
      // “Sorry, hit” and “and sunk” mend the answer that the same player has just given.
      const isFollowUp = this.#shots.answered === this.#previous && !isFromOther(line, this.#shots.answered!);
      const mends = opening.some((word) => APOLOGIES.has(word)) || (isHit(last.turn) && answer.sunk === 1);
      if (!isFollowUp || !mends) throw this.#shots.unclear(line, "noShot");
      this.#shots.mend(answer, line);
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
    const pending = this.#shots.call?.kind === "mention" ? undefined : this.#shots.call;
    // The other player may repeat the cell, or quote it, before answering.
    if (pending && !isSameShot(pending, { cells })) throw this.#unanswered(pending);
    const call: Call = pending ?? { cells, line, place, end, kind: "shot" };

    const between = skipSmallWords(tokens, AFTER_SHOT_WORDS);
    // In a chat, an emoji beside a shot is a cheer.
    if (tokens.done && (line.speaker !== undefined || !startsAnswer(tokens))) {
      const kind = between.includes("?") ? "question" : "shot";
      this.#shots.call = pending ?? { ...call, kind, askedHit: opensWithHit ? line : undefined };
      return;
    }
    const answer = readAnswer(tokens, cells.length, this.#context);
    const isQuestion = skipSmallWords(tokens, AFTER_ANSWER_WORDS).includes("?");
    if (isQuestion) this.#shots.call = { ...call, kind: "question", askedHit: isHit(answer) ? line : undefined };
    // “Is e5 a hit” is a question that has lost its mark.
    else if (hasWords) refuse();
    else this.#shots.answer(call, answer, line);
  }

  /** Takes a plain yes or no to “hit?”, or an emoji that stands for an answer. False if the line is talk. */
  #readShortReply(line: ChatLine): boolean {
    const tokens = new Tokens(line.text, line.number);
    const words = skipSmallWords(tokens, OPENING_WORDS);
    const [yes, no] = [YES, NO].map((set) => words.some((word) => set.has(word)));
    const emoji = ONE_EMOJI.exec(line.text.slice(0, 40))?.[1];
    const outcome = emoji ? outcomeOfSign(emoji) : yes ? "hit" : no ? "miss" : undefined;
    if (!outcome) return false;
    const call = this.#shots.call;
    if (!call) {
      // A player may take back their answer, or deny an “e5 hit” that was a question after all.
      const [answered, last] = [this.#shots.answered, this.#shots.turns.at(-1)];
      const mayDeny =
        answered && answered === this.#previous && [line.speaker, last!.speaker].includes(answered.speaker);
      if (mayDeny && (no || (yes && last!.turn.miss > 0))) throw this.#shots.unclear(line, "noShot");
      return false;
    }
    if (line.speaker !== undefined && !isFromOther(line, call.line)) return false;
    // “Oh no” is the cry of one who was hit.
    const isBare = words.every((word) =>
      yes ? !NO.has(word) && word !== "?" : NO.has(word) || APOLOGIES.has(word) || /^[^\p{L}?]$/u.test(word),
    );
    const isPlain = tokens.done && isBare && call.askedHit === this.#previous;
    if (call.cells.length > 1 || !(emoji || isPlain)) throw this.#shots.unclear(line, "words");
    this.#context.log.add("answer-read", { text: excerpt(line.text.trim()), outcome }, { line: line.number });
    this.#shots.answer(call, answerInTotals([{ outcome }]), line);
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
    if (this.#shots.call && isFromOther(line, this.#shots.call.line))
      this.#shots.call = { reply: line, ...this.#shots.call };
  }

  #unanswered({ line, end, reply }: Call): KletkaError {
    if (!this.#isChat) return new KletkaError("answer-missing", {}, end);
    return reply ? this.#shots.unclear(reply, "words") : this.#shots.unclear(line, "noAnswer");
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
