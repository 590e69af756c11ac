import { existsSync } from "node:fs";
import { excerpt, KletkaError } from "../core/errors.js";
import { findPageLink } from "../core/links.js";
import type { Options } from "./command.js";
import { isLink, readJsonInput } from "./input.js";
import type { Output } from "./output.js";

export function textOption(options: Options, name: string): string | undefined {
  const value = options[name];
  return typeof value === "string" ? value : undefined;
}

export function listOption(options: Options, name: string): readonly string[] {
  const value = options[name];
  return Array.isArray(value) ? value : [];
}

export function numberOption(options: Options, name: string, min: number, max: number): number | undefined {
  const text = textOption(options, name);
  if (text === undefined) return undefined;
  const value = /^\s*-?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new KletkaError("bad-number", { option: flagOf(name), min, max, text: excerpt(text) });
}

export function choiceOption<T extends string>(options: Options, name: string, choices: readonly T[]): T | undefined {
  const text = textOption(options, name);
  return text === undefined ? undefined : oneOf(text, name, choices);
}

/** `text`, given for the option `name`, as one of `choices` in any letter case. */
export function oneOf<T extends string>(text: string, name: string, choices: readonly T[]): T {
  const choice = choices.find((known) => known === text.trim().toLowerCase());
  if (choice) return choice;
  throw new KletkaError("bad-choice", { option: flagOf(name), choices: choices.join(", "), text: excerpt(text) });
}

export function publicUrlOption(options: Options): string | undefined {
  const text = textOption(options, "publicUrl");
  if (text === undefined) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new KletkaError("bad-public-url", { text: excerpt(text) });
  return url.origin + url.pathname.replace(/(?<!\/|\.html)$/, "/");
}

/** Resolves `--rules` or `--game`: a preset's name first, then one of the page's links, then a file. */
export function presetOrFile<Name extends string, T>(
  out: Output,
  text: string,
  names: readonly Name[],
  preset: (name: Name) => T,
  parse: (text: string) => T,
): T {
  const { rules, game } = (isLink(text) && findPageLink(text)?.query) || {};
  const linked = rules ?? game;
  if (linked?.includes("{")) return parse(linked);
  const name = names.find((known) => known === (linked ?? text).trim().toLowerCase());
  if (name) return preset(name);
  if (namesFile(text) && !isLink(text)) return readJsonInput(out, text, parse);
  throw new KletkaError("unknown-preset", { name: excerpt(text), choices: names.join(", ") });
}

/** Whether a word that is no known name was meant as a file. */
export function namesFile(text: string): boolean {
  return text === "-" || /[./\\]/.test(text) || existsSync(text);
}

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
