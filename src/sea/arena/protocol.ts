import * as z from "zod/mini";
import { at, excerpt, KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { checked, list, whole } from "../../core/schema.js";
import { type Answer, decodeAnswer } from "../answer.js";
import { type Cell, namedCells } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { parseFleet } from "../notation/fleet.js";
import type { Rules } from "../rules.js";

const cellList = list(z.string(), 0, LIMITS.salvoShots);

/** Unknown fields are dropped, so that either side may add some. */
const MESSAGES = {
  start: z.object({ rules: z.optional(z.looseObject({})), seed: z.optional(z.number()) }),
  place: z.object({}),
  shoot: z.object({ count: z.optional(whole(1, LIMITS.salvoShots)) }),
  incoming: z.object({ cells: cellList }),
  end: z.object({}),
};

type Known = { [Type in keyof typeof MESSAGES]: { type: Type } & z.infer<(typeof MESSAGES)[Type]> };

/** What our own bot reads of a referee's message. */
export type ReceivedMessage = Known[keyof Known] | ({ readonly type: "answer" } & Answer);

/** What our arena sends. */
export type RefereeMessage =
  | { readonly type: "start"; readonly rules: Rules; readonly seed: number; readonly first: boolean }
  | { readonly type: "place" }
  | { readonly type: "shoot"; readonly count: number }
  | ({ readonly type: "answer" } & Answer)
  | { readonly type: "incoming"; readonly cells: readonly string[] }
  | { readonly type: "end"; readonly won?: boolean };

export type BotReply = { readonly grid: readonly string[] } | { readonly cells: readonly string[] };

/** Null for a message of a type that is unknown, which bots ignore. */
export function readMessage(line: string): ReceivedMessage | null {
  const value = objectIn(line);
  if (!value) throw new KletkaError("not-a-message", { text: excerpt(line) });
  const { type } = checked(z.object({ type: z.string() }), value);
  if (type === "answer") return { type, ...decodeAnswer(value) };
  if (!Object.hasOwn(MESSAGES, type)) return null;
  return { type, ...checked<object>(MESSAGES[type as keyof Known], value) } as ReceivedMessage;
}

export function readCellsReply(rules: Rules, line: string): Cell[] {
  return namedCells(rules, textsIn(line, "cells"));
}

export function readGridReply(rules: Rules, line: string): Fleet {
  const rows = textsIn(line, "grid");
  return at({ field: "grid" }, () => parseFleet(rules, rows.join("\n")));
}

function textsIn(line: string, field: "cells" | "grid"): string[] {
  const texts = cellList.safeParse(objectIn(line)?.[field]);
  if (!texts.success) throw new KletkaError("bot-bad-reply", { field, text: excerpt(line) });
  return texts.data;
}

function objectIn(line: string): Record<string, unknown> | null {
  try {
    const value = JSON.parse(line.trim());
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}
