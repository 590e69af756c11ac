// Checks for the arguments of public functions. An error names the argument as its field.
import type * as z from "zod/mini";
import { at, KletkaError } from "./errors.js";
import { checked } from "./schema.js";

export function checkArgument<T>(name: string, schema: z.ZodMiniType<T>, value: unknown): T {
  return at({ field: name }, () => checked(schema, value));
}

/** Exactly one of a few values. Cheap enough for a function that is called in a loop. */
export function checkChoice<const T>(name: string, choices: readonly T[], value: unknown): asserts value is T {
  if (choices.includes(value as T)) return;
  const listed = choices.map((choice) => JSON.stringify(choice)).join(", ");
  throw new KletkaError("not-one-of", { choices: listed }, { field: name });
}

export function checkText(name: string, value: unknown): asserts value is string {
  if (typeof value !== "string") throw new KletkaError("wrong-type", { expected: "string" }, { field: name });
}

export function checkList(name: string, value: unknown): asserts value is readonly unknown[] {
  if (!Array.isArray(value)) throw new KletkaError("wrong-type", { expected: "array" }, { field: name });
}

/** An object with these fields, such as a game. It tells one kind of value from another, and looks no deeper. */
export function checkFields(name: string, value: unknown, ...fields: readonly string[]): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new KletkaError("wrong-type", { expected: "object" }, { field: name });
  }
  const missing = fields.find((field) => !(field in value));
  if (missing) throw new KletkaError("missing-field", {}, { field: `${name}.${missing}` });
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== "function") throw new KletkaError("not-a-function", {}, { field: name });
}

/** A callback that may be left out. */
export function checkCallback(name: string, value: unknown): void {
  if (value !== undefined) checkFunction(name, value);
}

export function checkSeed(value: unknown): asserts value is number {
  if (!Number.isFinite(value)) throw new KletkaError("wrong-type", { expected: "number" }, { field: "seed" });
}
