import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { freshSeed } from "../../../../../core/random.js";
import { adviserWords } from "../../../../../i18n/web/adviser.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { recordOfNotes } from "../../../../../sea/advice/notes.js";
import { emptyPosition } from "../../../../../sea/position.js";
import { PRESETS } from "../../../../../sea/presets.js";
import { createRules } from "../../../../../sea/rules-file.js";
import { href, navigate } from "../../../../kit/router.js";
import { DeleteButton } from "../../../../kit/saved/delete-button.js";
import { GameList, GameRow, gamesOf } from "../../../../kit/saved/list.js";
import { t } from "../../../../kit/settings.js";
import { addGame } from "../../../../kit/store/games.js";
import { keptSetting } from "../../../../kit/store/kept.js";
import { Button } from "../../../../kit/ui/controls.js";
import { Page } from "../../../../kit/ui/page.js";
import { RulesPicker } from "../../rules/picker.js";
import { SAVED_NOTES } from "../../saved-notes.js";
import { NameField } from "./dialogs.js";

const rules = keptSetting("adviser-rules", (stored) => (stored ? createRules(stored) : PRESETS.classic));

/** Starts a game's notes, and lists those that this browser keeps. */
export function Shelf(): VNode {
  const [name, setName] = useState("");
  const start = (): void => {
    const details = { title: name.trim() || undefined, seed: freshSeed() };
    navigate(href(`adviser/${addGame(recordOfNotes(emptyPosition(rules.value), details))}`));
  };
  return (
    <Page title={t(shell.adviser)} narrow>
      <p>{t(adviserWords.about)}</p>
      <KeptGames />
      <section class="card stack">
        <h2>{t(playWords.newGame)}</h2>
        <NameField value={name} onChange={setName} onDone={start} />
        <RulesPicker value={rules.value} onChange={(value) => (rules.value = value)} />
        <Button kind="primary" onClick={start}>
          {t(adviserWords.start)}
        </Button>
      </section>
    </Page>
  );
}

function KeptGames(): VNode | null {
  const games = gamesOf([SAVED_NOTES]);
  if (games.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t(adviserWords.keptGames)}</h2>
      <GameList games={games} kinds={[SAVED_NOTES]}>
        {(entry) => (
          <GameRow key={entry.id} entry={entry}>
            <DeleteButton entry={entry} />
          </GameRow>
        )}
      </GameList>
    </section>
  );
}
