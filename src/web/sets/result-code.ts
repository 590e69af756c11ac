import { KletkaError } from "../../core/errors.js";
import { CODE_SIGNS, plainCode } from "../../wire/rooms.js";
import { digest } from "./digest.js";

/** How far a pupil has got with a problem. `mended` is solved after a mistake, and `clean` with none. */
export const ATTAINMENTS = ["untried", "tried", "mended", "clean"] as const;
export type Attainment = (typeof ATTAINMENTS)[number];

export const isDone = (attainment: Attainment | undefined): boolean =>
  attainment === "mended" || attainment === "clean";

export const PUPIL_NAME_LENGTH = 40;

const CHECK_SIGNS = 5;

const checkOf = (keys: readonly string[], body: string): string => digest(`${keys} ${body}`, CHECK_SIGNS);

/** A sign for every two problems, and then a check that ties it to the problems with these `keys`, in this order. */
export function resultCode(keys: readonly string[], attainments: readonly Attainment[]): string {
  const digitAt = (index: number): number => ATTAINMENTS.indexOf(attainments[index] ?? "untried");
  const signAt = (_: unknown, pair: number): string => CODE_SIGNS[4 * digitAt(2 * pair) + digitAt(2 * pair + 1)]!;
  const body = Array.from({ length: Math.ceil(keys.length / 2) }, signAt).join("");
  return (body + checkOf(keys, body)).match(/.{1,4}/g)!.join("-");
}

/** The attainments by problem's key. `editions` are the lists of keys for which the code may have been made. */
export function readResultCode(typed: string, editions: readonly (readonly string[])[]): Record<string, Attainment> {
  const code = plainCode(typed);
  const body = code.slice(0, -CHECK_SIGNS);
  const fits = (keys: readonly string[]): boolean =>
    Math.ceil(keys.length / 2) === body.length && checkOf(keys, body) === code.slice(-CHECK_SIGNS);
  const keys = editions.find(fits);
  if (!keys) throw new KletkaError("bad-result-code");
  const digits = [...body].map((sign) => CODE_SIGNS.indexOf(sign)).flatMap((pair) => [pair >> 2, pair & 3]);
  return Object.fromEntries(keys.map((key, index) => [key, ATTAINMENTS[digits[index]!]!]));
}
