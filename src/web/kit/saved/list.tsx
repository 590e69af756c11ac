import type { ComponentChildren, VNode } from "preact";
import { shell } from "../../../i18n/web/shell.js";
import { href } from "../router.js";
import { describe, language, t } from "../settings.js";
import { type StoredGame, storedGames } from "../store/games.js";
import { type SavedKind, type Summary, summarise } from "./summary.js";
import "./saved.css";

export interface Entry extends StoredGame {
  readonly summary?: Summary;
  readonly error?: unknown;
}

/** The games of these kinds, the latest first. A look at the text spares replaying the others. */
export function gamesOf(kinds: readonly SavedKind[]): StoredGame[] {
  return storedGames().filter(({ text }) => kinds.some(({ kind }) => kind === /"game": *"([^"]*)"/.exec(text)?.[1]));
}

export function entryOf(game: StoredGame, kinds: readonly SavedKind[]): Entry {
  try {
    return { ...game, summary: summarise(game.text, kinds) };
  } catch (error) {
    return { ...game, error };
  }
}

interface RowProps {
  readonly entry: Entry;
  /** Where the link leads, if not to the game itself. */
  readonly screen?: string;
  readonly children?: ComponentChildren;
}

export function GameRow({ entry: { id, updated, summary, error }, screen, children }: RowProps): VNode {
  const date = new Date(updated)
    .toLocaleString(language.value, {
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "2-digit",
    })
    .replaceAll(" ", "\u00a0");
  const facts = summary?.facts ?? [`${describe(error)} ${t(shell.leftUntouched)}`];
  return (
    <li class="card game-row">
      <div>
        {summary ? (
          <a href={href(`${screen ?? summary.screen}/${id}`)}>{summary.title}</a>
        ) : (
          <b>{t(shell.gameDamaged)}</b>
        )}
        <p class="muted small">{(updated ? [...facts, date] : facts).join("\u00a0· ")}</p>
      </div>
      {children && <div class="row">{children}</div>}
    </li>
  );
}
