// Each of these addresses finds or makes a game, and then gives way to the game's own, so that Back skips it.
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { freshSeed } from "../../../../../core/random.js";
import { choosingWords } from "../../../../../i18n/web/solitaire.js";
import { puzzleListWords } from "../../../../../i18n/web/solitaire-list.js";
import { newGame, type PuzzleGame, type PuzzleRecord, toRecord } from "../../../../../solitaire/game.js";
import { puzzleFromCode } from "../../../../../solitaire/notation/code.js";
import { toPuzzleFile } from "../../../../../solitaire/puzzle-file.js";
import { daysInTime, isOpenDay, today } from "../../../../kit/history/days.js";
import { keptImported } from "../../../../kit/history/results.js";
import { href, navigate } from "../../../../kit/router.js";
import { entryOf, gamesOf } from "../../../../kit/saved/list.js";
import { t } from "../../../../kit/settings.js";
import { addGame, besideGame, useLoaded } from "../../../../kit/store/games.js";
import { keptChoice } from "../../../../kit/store/kept.js";
import { LinkButton } from "../../../../kit/ui/controls.js";
import { ErrorText, Progress } from "../../../../kit/ui/notices.js";
import { Page } from "../../../../kit/ui/page.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { chosenPuzzle } from "../../choices.js";
import { puzzleEngine } from "../../engine.js";
import { SAVED_PUZZLES } from "../../saved.js";

/** False once the game has been opened by a link with hints off. */
export const keptHints = (id: string): Signal<boolean> => keptChoice(besideGame(id, "hints"), [true, false]);

/** The player's own latest game that holds this text and passes the test. Looking at the text spares most replays. */
function findGame(text: string, test: (record: PuzzleRecord) => boolean): string | undefined {
  return gamesOf([SAVED_PUZZLES]).find((game) => {
    const record = game.text?.includes(text) && entryOf(game, [SAVED_PUZZLES]).summary?.record;
    return record && test(record as PuzzleRecord) && !keptImported(game.id).peek();
  })?.id;
}

const keep = (game: PuzzleGame): string => addGame(toRecord(game));
const goTo = (id: string): void => navigate(href(`solitaire/${id}`), { replace: true });

function Opening({ error, note }: { readonly error?: unknown; readonly note?: string }): VNode {
  const waits = !error && !note;
  return (
    <Page title={t(puzzleListWords.title)} narrow>
      <ErrorText error={error} />
      {note && <p class="note warning">{note}</p>}
      {waits ? (
        <Progress label={t(choosingWords.making)} onCancel={() => navigate(href("solitaire"), { replace: true })} />
      ) : (
        <p>
          <LinkButton href={href("solitaire")}>{t(puzzleListWords.name)}</LinkButton>
        </p>
      )}
    </Page>
  );
}

export function OpenNew(): VNode {
  const wanted = useMemo(() => ({ ...chosenPuzzle(), seed: freshSeed() }), []);
  const { value, error } = useAnswer(puzzleEngine, "makeOwn", [wanted]);
  useLayoutEffect(() => value && goTo(keep(newGame(value))), [value]);
  return <Opening error={error} />;
}

export function OpenDaily({ day = today() }: { readonly day: string | undefined }): VNode {
  const find = (): string | undefined => findGame(day, ({ start }) => start.day === day);
  const isSearched = useLoaded(gamesOf([SAVED_PUZZLES]), day);
  const asks = useMemo(() => isSearched && isOpenDay(day) && !find(), [day, isSearched]);
  const { value, error } = useAnswer(puzzleEngine, "daily", asks ? [day] : null);
  useLayoutEffect(() => {
    const id = isSearched && isOpenDay(day) && (find() ?? (value && keep(newGame(value, day))));
    if (id) goTo(id);
  }, [value, isSearched]);
  return <Opening error={error} note={isOpenDay(day) ? undefined : t(choosingWords.notYet)} />;
}

/** A link that is opened again leads to the same game. One to the puzzle of the day leads to that day's. */
export function OpenLinked({ code, hints }: { readonly code: string; readonly hints: boolean }): VNode {
  const puzzle = useMemo(() => puzzleFromCode(code), [code]);
  const totals = JSON.stringify(puzzle.rows);
  const isSearched = useLoaded(gamesOf([SAVED_PUZZLES]), totals);
  const dated = useAnswer(puzzleEngine, "dayOf", [puzzle, useMemo(() => daysInTime(), [])]);
  useLayoutEffect(() => {
    if (!isSearched || dated.busy) return;
    const essence = (file: object): string => JSON.stringify(file, ["fleet", "rows", "columns", "clues"]);
    const wanted = essence(toPuzzleFile(puzzle));
    const known = findGame(totals, ({ rules }) => essence(rules) === wanted);
    const id = known ?? keep(newGame(puzzle, dated.value));
    keptHints(id).value = hints;
    goTo(id);
  }, [isSearched, dated.busy]);
  return <Opening />;
}
