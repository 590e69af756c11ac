import type { ComponentChildren, VNode } from "preact";
import type { RecordKind } from "../../core/record.js";
import { gamesWords } from "../../i18n/web/games.js";
import { shell } from "../../i18n/web/shell.js";
import { href } from "../shell/router.js";
import { describe, language, t } from "../shell/settings.js";
import { type StoredGame, storedGames } from "../store/games.js";
import { SCREEN_OF, type Summary, summarise } from "./summary.js";
import "./games.css";

export interface Entry extends StoredGame {
  readonly summary?: Summary;
  readonly error?: unknown;
}

/** Replaying takes time, so a short list looks only among this many of the latest games. */
const RECENT = 12;

export function entryOf(game: StoredGame): Entry {
  try {
    return { ...game, summary: summarise(game.text) };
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
          <a href={href(`${screen ?? SCREEN_OF[summary.record.game]}/${id}`)}>{summary.title}</a>
        ) : (
          <b>{t(shell.gameDamaged)}</b>
        )}
        <p class="muted small">{(updated ? [...facts, date] : facts).join("\u00a0· ")}</p>
      </div>
      {children && <div class="row">{children}</div>}
    </li>
  );
}

/** The latest few games that can be carried on, of one kind or of all. */
export function Unfinished({ kind }: { readonly kind?: RecordKind }): VNode | null {
  const entries = storedGames()
    .slice(0, RECENT)
    .map(entryOf)
    .filter(({ summary }) => summary && !summary.finished && summary.record.game === (kind ?? summary.record.game));
  if (entries.length === 0) return null;
  return (
    <section class="unfinished">
      <h2>{t(gamesWords.carryOn)}</h2>
      <ul class="game-list">
        {entries.slice(0, 3).map((entry) => (
          <GameRow key={entry.id} entry={entry} />
        ))}
      </ul>
    </section>
  );
}
