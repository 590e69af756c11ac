import { CODE_SIGNS, plainCode } from "../../wire/rooms.js";
import { digest } from "../kit/share/digest.js";
import { ATTAINMENTS, type Attainment } from "../problems/attempt.js";

export const PUPIL_NAME_LENGTH = 40;

const CHECK_SIGNS = 5;

/** The problems that a code is made for, in order, and their set. A set with no id gives codes that name none. */
export interface Edition {
  readonly id?: string;
  readonly keys: readonly string[];
}

const checkOf = ({ id, keys }: Edition, body: string): string =>
  digest(`${id ? `${id} ` : ""}${keys} ${body}`, CHECK_SIGNS);

/** A sign for every two problems, and then a check that ties it to the edition. */
export function resultCode(edition: Edition, attainments: readonly Attainment[]): string {
  const { keys } = edition;
  const digitAt = (index: number): number => ATTAINMENTS.indexOf(attainments[index] ?? "untried");
  const signAt = (_: unknown, pair: number): string => CODE_SIGNS[4 * digitAt(2 * pair) + digitAt(2 * pair + 1)]!;
  const body = Array.from({ length: Math.ceil(keys.length / 2) }, signAt).join("");
  return (body + checkOf(edition, body)).match(/.{1,4}/g)!.join("-");
}

/** The attainments by problem's key. Null unless the code was made for one of these editions. */
export function readResultCode(typed: string, editions: readonly Edition[]): Record<string, Attainment> | null {
  const code = plainCode(typed);
  const body = code.slice(0, -CHECK_SIGNS);
  const fits = (edition: Edition): boolean =>
    Math.ceil(edition.keys.length / 2) === body.length && checkOf(edition, body) === code.slice(-CHECK_SIGNS);
  const keys = editions.find(fits)?.keys;
  if (!keys) return null;
  const digits = [...body].map((sign) => CODE_SIGNS.indexOf(sign)).flatMap((pair) => [pair >> 2, pair & 3]);
  return Object.fromEntries(keys.map((key, index) => [key, ATTAINMENTS[digits[index]!]!]));
}
