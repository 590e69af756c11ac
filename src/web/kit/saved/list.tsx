import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { gamesWords } from "../../../i18n/web/games.js";
import { shell } from "../../../i18n/web/shell.js";
import { href } from "../router.js";
import { language, t } from "../settings.js";
import { type StoredGame, storedGames, useLoaded } from "../store/games.js";
import { Button } from "../ui/controls.js";
import { whyUnopened } from "./damage.js";
import { Row } from "./row.js";
import { type SavedKind, type Summary, summarise } from "./summary.js";

export interface Entry extends StoredGame {
  readonly summary?: Summary;
  readonly error?: unknown;
}

/** The games of these kinds, the latest first. */
export function gamesOf(kinds: readonly SavedKind[]): StoredGame[] {
  return storedGames().filter((game) => kinds.some(({ kind }) => kind === game.kind));
}

/** Replays a game. One that is not loaded has neither a summary nor an error. */
export function entryOf(game: StoredGame, kinds: readonly SavedKind[]): Entry {
  try {
    return game.text === undefined ? game : { ...game, summary: summarise(game.text, kinds) };
  } catch (error) {
    return { ...game, error };
  }
}

const PAGE = 25;

interface ListProps {
  readonly games: readonly StoredGame[];
  readonly kinds: readonly SavedKind[];
  /** Other rows of the same list. */
  readonly before?: ComponentChildren;
  readonly after?: ComponentChildren;
  /** Draws a `GameRow`, or leaves the game out. */
  readonly children: (entry: Entry) => ComponentChildren;
}

/** Games a page at a time, so that only those on show are read and replayed. */
export function GameList({ games, kinds, before, after, children }: ListProps): VNode {
  const [count, setCount] = useState(PAGE);
  const shown = games.slice(0, count);
  useLoaded(shown);
  return (
    <>
      <ul class="game-list">
        {before}
        {shown.map((game) => game.text !== undefined && children(entryOf(game, kinds)))}
        {after}
      </ul>
      {games.length > count && <Button onClick={() => setCount(count + PAGE)}>{t(gamesWords.more)}</Button>}
    </>
  );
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
  const facts = summary?.facts ?? [whyUnopened(error)];
  return (
    <Row
      to={summary && href(`${screen ?? summary.screen}/${id}`)}
      title={summary?.title ?? t(shell.gameDamaged)}
      facts={[...facts, updated > 0 && date]}
    >
      {children}
    </Row>
  );
}
