import { excerpt, KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { withoutFences } from "../../core/markdown.js";
import { type Remark, RemarkLog } from "../../core/remarks.js";
import { placeOf, tidyText } from "../../core/text.js";
import { createPosition, legalMoves, type Position, samePosition, startPosition } from "../position.js";
import { checkRules, type Rules } from "../rules.js";
import { firstPly, moveNumber } from "./format-line.js";
import { closingResult, readHeading, resemblesMove } from "./line-heading.js";
import { type LineToken, tokensOf } from "./line-tokens.js";
import { formatMove, movesAbbreviated, parseMove, writtenMove } from "./move.js";
import { isPoint, parsePoint } from "./point.js";
import { formatPosition } from "./position.js";
import { withShortMoves } from "./short-moves.js";
import { createTree, grow, type MoveTree, type Path, pathTo, promotePath, ROOT, type TreeNode } from "./tree.js";

export interface ParsedLine {
  readonly start: Position;
  /** The main line. */
  readonly moves: Path;
  /** The main line with its variations and comments. */
  readonly tree: MoveTree;
  /** What the reader skipped or assumed, if anything. */
  readonly remarks?: readonly Remark[];
}

type MoveToken = Extract<LineToken, { type: "move" }>;
type NumberToken = Extract<LineToken, { type: "number" }>;

/** The line being read inside one pair of brackets, or outside them all. */
interface Branch {
  readonly opening: number;
  /** `nodes[i]` is the position before the move of ply `ply + i`. Earlier ones belong to the enclosing branch. */
  ply: number;
  nodes: number[];
  hasMoves: boolean;
}

/**
 * Reads a line of play as the article prints it. It starts from `from`, from a position on the first line, or else
 * from the start of the game.
 */
export function parseLine(rules: Rules, typed: string, from?: Position): ParsedLine {
  checkRules(rules);
  const whole = withoutFences(tidyText(typed));
  const result = closingResult(rules, whole);
  const text = whole.slice(0, result?.start);
  const { position, title, end } = readHeading(rules, text);
  const log = new RemarkLog();
  if (title) log.skip(title);
  if (result) log.add("closing-result", { text: result.text }, placeOf(whole, result.start));
  const start = from ? createPosition(rules, from) : (position ?? startPosition(rules));
  if (position && !samePosition(position, start)) {
    throw new KletkaError("two-starts", { written: formatPosition(position), given: formatPosition(start) });
  }
  const reader = new LineReader(rules, text, start, log);
  const tokens = withShortMoves(rules, text, tokensOf(rules, text, end));
  let token: LineToken | undefined = tokens.next().value;
  while (token) {
    const next: LineToken | undefined = tokens.next().value;
    try {
      token = reader.read(token, next) ? tokens.next().value : next;
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
      throw KletkaError.from({ ...error.toJSON(), place: placeOf(text, reader.offset) });
    }
  }
  const remarks = log.list();
  return { start, ...reader.finish(), ...(remarks.length > 0 && { remarks }) };
}

class LineReader {
  /** Where the token being read begins. */
  offset = 0;
  readonly #rules: Rules;
  readonly #text: string;
  readonly #log: RemarkLog;
  readonly #nodes: TreeNode[];
  readonly #branches: Branch[];
  /** The main line's last node, once the text outside the brackets has gone back to an earlier move. */
  #mainEnd: number | undefined;
  /** How far the text's move numbers run ahead of ours, for a line taken from the middle of a game. */
  #numberShift: number | undefined;
  /** Where Black moves first, some people give Black's move the number and White's the dots. */
  #blackLeads = false;
  #number: NumberToken | undefined;
  #words: { start: number; end: number } | undefined;
  #afterWords = false;

  constructor(rules: Rules, text: string, start: Position, log: RemarkLog) {
    this.#log = log;
    this.#rules = rules;
    this.#text = text;
    this.#nodes = [...createTree(start).nodes];
    this.#branches = [{ opening: 0, ply: firstPly(start), nodes: [ROOT], hasMoves: false }];
  }

  /** True if `next` was used up too. */
  read(token: LineToken, next: LineToken | undefined): boolean {
    this.offset = token.start;
    if (token.type === "number" && next?.type === "move") this.#number = token;
    else if (token.type === "word" || token.type === "number") return this.#readWord(token, next);
    else {
      this.#keepWords();
      if (token.type === "move") this.#readMove(token);
      else if (token.type === "open") this.#open();
      else if (token.type === "close") this.#close();
      else this.#readComment(this.#textOf(token));
    }
    return false;
  }

  finish(): Omit<ParsedLine, "start"> {
    this.#keepWords();
    if (this.#inBrackets) throw new KletkaError("unclosed-bracket", {}, placeOf(this.#text, this.#branch.opening));
    const moves = pathTo({ nodes: this.#nodes }, this.#mainEnd ?? this.#current);
    if (this.#nodes.length === 1) throw new KletkaError("no-moves");
    return { moves, tree: promotePath({ nodes: this.#nodes }, moves) };
  }

  get #branch(): Branch {
    return this.#branches.at(-1)!;
  }

  get #inBrackets(): boolean {
    return this.#branches.length > 1;
  }

  get #current(): number {
    return this.#branch.nodes.at(-1)!;
  }

  get #ply(): number {
    return this.#branch.ply + this.#branch.nodes.length - 1;
  }

  #textOf({ start, end }: { start: number; end: number }): string {
    return this.#text.slice(start, end);
  }

  /** Words are comments, but what may be a mistyped move is never passed over as one. */
  #readWord(token: LineToken, next: LineToken | undefined): boolean {
    const word = this.#textOf(token);
    if (!this.#inBrackets && /^\d{1,9}$/.test(word)) {
      const bracketed = next?.type === "close" && next.start === token.end;
      const number = { ...token, type: "number", number: Number(word), dots: false } as const;
      if (bracketed || (next?.type === "move" && this.#pliesOf(number).includes(this.#ply))) {
        this.#number = number;
        return bracketed;
      }
    }
    const follower = token.type === "number" && next?.type === "word" ? next : undefined;
    const suspect = follower && resemblesMove(this.#rules, this.#textOf(follower)) ? follower : undefined;
    if (suspect || (!this.#inBrackets && this.#isStray(token, next))) {
      this.offset = (suspect ?? token).start;
      throw new KletkaError("stray-text", { text: excerpt(/^\S{0,41}/.exec(this.#text.slice(this.offset))![0]) });
    }
    this.#words = { start: this.#words?.start ?? token.start, end: token.end };
    return false;
  }

  /** A sentence may mention a point, as in «ходить фишкой 5». Among bare moves, the same is a slip. */
  #isStray(token: LineToken, next: LineToken | undefined): boolean {
    if (this.#words) return token.type === "word" && this.#isGarbled(this.#textOf(token));
    const word = this.#textOf(token);
    const isLoneLetter =
      isPoint(this.#rules, word) && (next?.type !== "word" || isPoint(this.#rules, this.#textOf(next)));
    return isLoneLetter || resemblesMove(this.#rules, word);
  }

  #isGarbled(word: string): boolean {
    return !isPoint(this.#rules, word) && resemblesMove(this.#rules, word);
  }

  #keepWords(): void {
    if (!this.#words) return;
    const { start, end } = this.#words;
    const quoted = (offset: number): number => Number(/["«»“”]/.test(this.#text[offset] ?? ""));
    this.#words = undefined;
    this.#comment(this.#text.slice(start - quoted(start - 1), end + quoted(end)));
  }

  #readComment(braced: string): void {
    if (!braced.endsWith("}")) throw new KletkaError("unclosed-bracket");
    this.#comment(braced.slice(1, -1));
  }

  #comment(words: string): void {
    const node = this.#nodes[this.#current]!;
    const added = words.replace(/[\s\p{Cc}{}]+/gu, " ").trim();
    this.#nodes[this.#current] = {
      ...node,
      comment: node.comment && added ? `${node.comment} ${added}` : node.comment || added,
    };
    this.#afterWords = true;
  }

  #open(): void {
    if (this.#branches.length > LIMITS.variationDepth) {
      throw new KletkaError("variations-too-deep", { limit: LIMITS.variationDepth });
    }
    this.#branches.push({ opening: this.offset, ply: this.#ply, nodes: [this.#current], hasMoves: false });
  }

  #close(): void {
    if (!this.#inBrackets) throw new KletkaError("unopened-bracket");
    this.#branches.pop();
    this.#afterWords = false;
  }

  #readMove(token: MoveToken): void {
    if (this.#number) this.#goToNumber(this.#number);
    else if (this.#inBrackets && !this.#branch.hasMoves && !this.#isMovers(token)) this.#goBack(this.#ply - 1);
    this.offset = token.start;
    const { position } = this.#nodes[this.#current]!;
    const text = this.#textOf(token);
    const move = token.short ? parseMove(this.#rules, position, text) : writtenMove(this.#rules, position, token);
    if (token.short) this.#log.addOnce("short-move", { text, move: formatMove(move) });
    this.#branch.nodes.push(grow(this.#nodes, this.#current, move));
    if (this.#nodes.length - 1 > LIMITS.huntLineMoves)
      throw new KletkaError("too-many-moves", { limit: LIMITS.huntLineMoves });
    this.#branch.hasMoves = true;
    this.#number = undefined;
    this.#afterWords = false;
  }

  /** A variation with no number replaces the last move, unless it moves a piece of the side that is now to move. */
  #isMovers({ from, to, short }: MoveToken): boolean {
    const { position } = this.#nodes[this.#current]!;
    if (from === null) return this.#nodes[this.#current]!.move?.from !== null;
    if (short && movesAbbreviated(this.#rules, legalMoves(this.#rules, position), from + to).length > 0) return true;
    const { white, black, toMove } = position;
    const pieces = toMove === "white" ? white : [black];
    return this.#current === ROOT || (isPoint(this.#rules, from) && pieces.includes(parsePoint(this.#rules, from)));
  }

  #goToNumber(token: NumberToken): void {
    this.offset = token.start;
    if (this.#numberShift === undefined && this.#inBrackets) this.#numberShift = 0;
    this.#numberShift ??= token.number - 1 - Math.floor(this.#ply / 2);
    const [ply, ...lenient] = this.#pliesOf(token) as [number, ...number[]];
    // Outside brackets, only words such as "or if" show that a number goes back on purpose.
    const mayGoBack = this.#inBrackets || this.#afterWords;
    if (ply === this.#ply) return;
    if (mayGoBack && ply < this.#ply && ply >= firstPly(this.#nodes[ROOT]!.position)) this.#goBack(ply);
    else if (lenient.includes(this.#ply)) this.#blackLeads = this.#ply % 2 === 1 && this.#blackBegins;
    else {
      const expected = moveNumber(this.#ply + 2 * this.#numberShift - Number(this.#blackLeads));
      throw new KletkaError("wrong-move-number", { found: excerpt(this.#textOf(token)), expected });
    }
  }

  get #blackBegins(): boolean {
    return this.#nodes[ROOT]!.position.toMove === "black";
  }

  /** The ply that a number stands for, then the other readings that are accepted for the move that is due. */
  #pliesOf({ number, dots }: NumberToken): number[] {
    const whitePly = 2 * (number - 1 - (this.#numberShift ?? 0));
    if (this.#blackLeads) return [whitePly + 1 + Number(dots), whitePly];
    return dots ? [whitePly + 1] : [whitePly, whitePly + 1];
  }

  #goBack(ply: number): void {
    const branch = this.#branch;
    if (!this.#inBrackets) this.#mainEnd ??= this.#current;
    const holder = this.#branches.findLast((outer) => outer.ply <= ply)!;
    if (holder === branch) branch.nodes.length = ply - branch.ply + 1;
    else Object.assign(branch, { ply, nodes: [holder.nodes[ply - holder.ply]!] });
  }
}
