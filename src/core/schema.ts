import * as z from "zod/mini";
import { excerpt, hasCode, KletkaError } from "./errors.js";

type Issue = z.core.$ZodIssue;

/** Validates parsed JSON, and turns the first problem into one of our errors, naming the field. */
export function checked<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  // Any option doubles the cost of a small parse, so only a failure is asked for its details.
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  // A misspelt key is also a missing one, and the misspelling is the more useful thing to hear.
  const { issues } = schema.safeParse(value, { reportInput: true }).error!;
  throw errorFor(issues.find((issue) => issue.code === "unrecognized_keys") ?? issues[0]!, []);
}

/** An object that refuses unknown keys, and reads the known ones in any letter case. */
export function fields<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniType<z.infer<z.ZodMiniObject<Shape, z.core.$strict>>> {
  const spelling = new Map(Object.keys(shape).map((key) => [key.toLowerCase(), key]));
  const respell = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    if (Object.keys(value).every((key) => Object.hasOwn(shape, key))) return value;
    const entries = Object.entries(value).map(([key, item]) => {
      const known = spelling.get(key.trim().toLowerCase());
      return [known === undefined || Object.hasOwn(value, known) ? key : known, item];
    });
    return Object.fromEntries(entries);
  };
  return z.pipe(z.transform(respell), z.strictObject(shape));
}

/** One of a few lower-case words, typed in any case. */
export function word<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  const lowered = z.transform((value: unknown) => (typeof value === "string" ? value.trim().toLowerCase() : value));
  return z.pipe(lowered, z.literal(words));
}

export function whole(min: number, max: number): z.ZodMiniType<number> {
  return z.number().check(z.gte(min), z.lte(max), z.multipleOf(1));
}

/** A list whose length is checked before its items, so that a huge one is refused at once. */
export function list<T>(item: z.ZodMiniType<T>, min: number, max: number): z.ZodMiniType<T[]> {
  const sized = z.array(z.any()).check(z.minLength(min), z.maxLength(max));
  return z.pipe(sized, z.array(item));
}

function errorFor(issue: Issue, parent: readonly PropertyKey[]): KletkaError {
  const path = [...parent, ...issue.path];
  const place = path.length > 0 ? { field: fieldName(path) } : {};
  if (issue.code === "unrecognized_keys") {
    return new KletkaError("unknown-field", {}, { field: fieldName([...path, issue.keys[0]!]) });
  }
  if (issue.input === undefined && path.length > 0) return new KletkaError("missing-field", {}, place);
  switch (issue.code) {
    case "invalid_type":
      return new KletkaError("wrong-type", { expected: issue.expected }, place);
    case "not_multiple_of":
      return new KletkaError("wrong-type", { expected: "int" }, place);
    case "too_big":
      return new KletkaError("too-large", { kind: issue.origin, limit: Number(issue.maximum) }, place);
    case "too_small":
      return new KletkaError("too-small", { kind: issue.origin, limit: Number(issue.minimum) }, place);
    case "invalid_value":
      return new KletkaError("not-one-of", { choices: issue.values.map(String).join(", ") }, place);
    case "invalid_union": {
      // The branch of the right type knows best what is wrong.
      const fitting = issue.errors.find(([first]) => first && (first.code !== "invalid_type" || first.path.length > 0));
      const expected = issue.errors.flatMap(([first]) => (first?.code === "invalid_type" ? first.expected : []));
      if (expected.join() === "number,array")
        return new KletkaError("wrong-type", { expected: "number_or_array" }, place);
      if (!fitting) break;
      const error = errorFor(fitting[0]!, path);
      const takesNumber =
        hasCode(error, "not-one-of") && error.place.field === place.field && expected.includes("number");
      return takesNumber ? new KletkaError("not-number-or-word", error.params, place) : error;
    }
  }
  return new KletkaError("bad-value", {}, place);
}

function fieldName(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${excerpt(String(step))}`));
  return steps.join("").replace(/^\./, "");
}
