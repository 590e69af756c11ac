import { excerpt, KletkaError } from "../../core/errors.js";

export const LEVELS = Object.freeze(["beginner", "club", "master", "perfect"] as const);
export type Level = (typeof LEVELS)[number];

export function parseLevel(name: string): Level {
  const level = LEVELS.find((known) => known === name);
  if (!level) throw new KletkaError("unknown-level", { name: excerpt(String(name)), choices: LEVELS.join(", ") });
  return level;
}
