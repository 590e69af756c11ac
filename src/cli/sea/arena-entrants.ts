import { basename } from "node:path";
import { KletkaError } from "../../core/errors.js";
import { harmless } from "../../core/text.js";
import type { NamedPlacer, NamedPlayer, NamedShooter } from "../../node/arena/arena.js";
import { LEVELS, type Level, STYLE_OF_LEVEL, STYLES } from "../../sea/players/player.js";
import type { Rules } from "../../sea/rules.js";
import type { Context, Options } from "../command.js";
import { listOption, namesFile, numberOption, oneOf } from "../options.js";
import { type NamedBot, namedBot, timeoutOption } from "./bots.js";
import { readFleetFile } from "./options.js";

export const MOST_GAMES = 100_000;

const DEFAULT_PLACERS = ["uniform", "edges", "packed"];

export function readBots(context: Context): NamedBot[] {
  const { options } = context;
  timeoutOption(options);
  const bots = toldApart(listOption(options, "bot").map((command) => ({ name: "bot", command })));
  if (options.trace && bots.length === 0) throw new KletkaError("option-needs", { option: "--trace", needed: "--bot" });
  return bots.map(({ name, command }) => namedBot(context, name, command));
}

export function readShooters(options: Options, bots: readonly NamedBot[]): NamedShooter[] {
  const levels = readLevels(options) ?? (bots.length > 0 ? [] : LEVELS);
  return [...toldApart(levels.map((level) => ({ name: level, entrant: level }))), ...bots];
}

export function readPlacers(context: Context, rules: Rules): NamedPlacer[] {
  const placers = (itemsOf(context.options, "placers") ?? DEFAULT_PLACERS).map((text): NamedPlacer => {
    const isFile = !STYLES.some((style) => style === text.toLowerCase()) && namesFile(text);
    if (isFile) return { name: harmless(basename(text)), source: readFleetFile(context, rules, text) };
    const style = oneOf(text, "placers", STYLES);
    return { name: style, source: style };
  });
  // A style named twice would play the same games twice, and pass them off as independent.
  return toldApart(placers.filter(({ source }, index) => placers.findIndex((p) => p.source === source) === index));
}

/** Bots come first, so that a win rate is theirs. A lone bot meets Commodore. */
export function readPlayers(options: Options, bots: readonly NamedBot[]): NamedPlayer[] {
  const levels = readLevels(options) ?? [LEVELS, ["commodore"] as const][bots.length] ?? [];
  const styles = itemsOf(options, "placers")?.map((text) => oneOf(text, "placers", STYLES));
  if (styles && styles.length !== 1 && styles.length !== levels.length) {
    throw new KletkaError("duel-placers", { levels: levels.length, found: styles.length });
  }
  if (levels.length + bots.length < 2) throw new KletkaError("duel-needs-two");
  const ours = levels.map((level, index) => {
    const style = styles?.[index] ?? styles?.[0];
    return { name: style ? `${level}/${style}` : level, entrant: { level, style: style ?? STYLE_OF_LEVEL[level] } };
  });
  return [...bots, ...toldApart(ours)];
}

export function readLevels(options: Options): readonly Level[] | undefined {
  return itemsOf(options, "shooters")?.map((text) => oneOf(text, "shooters", LEVELS));
}

export function readGames(options: Options, fallback: number): number {
  return numberOption(options, "games", 1, MOST_GAMES) ?? fallback;
}

/** A list option may be repeated, split by commas, or both. */
function itemsOf(options: Options, name: string): string[] | undefined {
  const items = listOption(options, name).flatMap((text) => text.split(",").map((item) => item.trim()));
  return items.length > 0 ? items : undefined;
}

/** Numbers those that share a name. */
function toldApart<T extends { readonly name: string }>(items: readonly T[]): T[] {
  return items.map((item) => {
    const namesakes = items.filter(({ name }) => name === item.name);
    return namesakes.length > 1 ? { ...item, name: `${item.name}-${namesakes.indexOf(item) + 1}` } : item;
  });
}
