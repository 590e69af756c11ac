import type { Line } from "../../core/text.js";
import { outcomeOfText } from "./outcome-words.js";
import { isShipName } from "./ship-names.js";
import { CELL_LIKE } from "./tokens.js";

/** A line with what a messenger adds to it blanked out, so that columns keep their numbers. */
export interface ChatLine extends Line {
  readonly original: string;
  /** Who wrote it, where that is shown on this line or in a heading above. */
  readonly speaker?: string;
  /** Whether anything was blanked out. */
  readonly isChat: boolean;
}

const TIME = String.raw`\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?(?!\p{L}))?`;
const DAY = String.raw`(?:\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|today|yesterday|сегодня|вчера)(?:,| at| в)? {1,3}`;
const STAMP = String.raw`(?:[[(][^[\]()]{0,30}?${TIME}[^[\]()]{0,20}[\])]|(?:${DAY})?${TIME}(?![\d:]))`;
const NAME = String.raw`[^\s:,;"[\]{}<>=|#.][^:,;"[\]{}<>=|\t]{0,39}?`;

const pattern = (source: string): RegExp => new RegExp(source, "iu");
const SMILEY = /(?<=\s)(?:[:;=]-?[DPРр]|[xX]D)(?![\p{L}\d]|[ -]\d)/u;
const QUOTE = /^ {0,8}(?:> ?){1,8}/;
const OPENING_STAMP = pattern(String.raw`^\s*${STAMP}(?: {1,3}[-–—](?= )|[,:;])?`);
const CLOSING_STAMP = pattern(String.raw`(?<=[\s,;])${STAMP}[ ✓✔]*$`);
const SPEAKER = pattern(
  String.raw`^\s*(?:<(${NAME})>|(${NAME})(?:,? ${STAMP})? ?:(?![/\d]|[a-z_]+:)|(${NAME}) [-–—](?= \p{L}\d| \p{L}{2}))`,
);
/** Telegram, Discord and VK put the name and the time on a line above the message. */
const HEADING = pattern(String.raw`^\s*(${NAME})(?:,| [-–—])? {1,3}${STAMP}:?\s*$`);
const TURN_NUMBER = pattern(
  String.raw`^\s*(?:shot|turn|move|round|salvo|ход|выстрел|залп) ?[#№]? ?\d{1,3} ?[:.)–—-]?(?=\s*\p{L}[ -]?\d)`,
);

/** A messenger's additions are short, so only the ends of a line are searched. */
const EDGE = 120;

export function readChat(lines: readonly Line[]): ChatLine[] {
  let heading: string | undefined;
  let isUnderStamp = false;
  return lines.map(({ text: original, number }) => {
    let text = original;
    const blank = (match: RegExpExecArray | null, from = 0): boolean => {
      if (!match) return false;
      const start = from + match.index;
      text = text.slice(0, start) + " ".repeat(match[0].length) + text.slice(start + match[0].length);
      return true;
    };
    const atStart = (start: RegExp): RegExpExecArray | null => start.exec(text.slice(0, EDGE));
    const isQuoted = blank(atStart(QUOTE));
    const title = text.length <= EDGE ? HEADING.exec(text) : null;
    if (title && isName(title[1]!) && !/\p{L}{2}:/u.test(title[1]!)) {
      heading = title[1]!.trim();
      isUnderStamp = true;
      return { text: "", original, number, isChat: true };
    }
    const tail = Math.max(text.length - EDGE, 0);
    const isStamped = [blank(atStart(OPENING_STAMP)), blank(CLOSING_STAMP.exec(text.slice(tail)), tail)].includes(true);
    blank(atStart(TURN_NUMBER));
    const said = atStart(SPEAKER);
    const name = (said?.[1] ?? said?.[2] ?? said?.[3])?.trim();
    const message = text.slice(said?.[0].length, EDGE);
    // “A: . . x” is a row with its label, and a dash after a word makes a name only before a shot or an answer.
    const needsShot = name?.length === 1 || said?.[3] !== undefined;
    const speaker = name && isName(name) && (!needsShot || opensWithShot(message)) ? name : undefined;
    if (speaker) blank(said);
    if (speaker ?? heading) blank(SMILEY.exec(text.slice(tail)), tail);
    // A name alone heads the lines below it.
    if (speaker && text.trim() === "") heading = speaker;
    return {
      text,
      original,
      number,
      speaker: speaker ?? heading,
      isChat: isUnderStamp || isQuoted || isStamped || speaker !== undefined,
    };
  });
}

function isName(text: string): boolean {
  const name = text.trim();
  if (/^(?:p[12]|\+\d[\d ()-]{6,})$/i.test(name)) return !/^p/.test(name);
  const words = name.split(/\P{L}+/u).filter(Boolean);
  const holdsCell = CELL_LIKE.test(name) || /(?<!\p{L})\p{L}[ -]\d/u.test(name);
  // “Miss Marple” is a name, and “Hits” is not.
  const isAnswer = outcomeOfText(words.at(-1) ?? "") !== undefined;
  return (
    words.length > 0 && words.length <= 4 && !holdsCell && !isAnswer && !isShipName(name) && !/^\d{1,3}[.)]/.test(name)
  );
}

function opensWithShot(message: string): boolean {
  const [first = ""] = message.trim().split(/[\s,.!?]/);
  return CELL_LIKE.test(first) || outcomeOfText(first) !== undefined;
}
