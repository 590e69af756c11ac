import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { freshSeed } from "../../core/random.js";
import { newGame } from "../../hunt/game.js";
import { createRules } from "../../hunt/game-file.js";
import { formatPosition } from "../../hunt/notation/position.js";
import { LEVELS, type Level } from "../../hunt/opponent/opponent.js";
import { startPosition } from "../../hunt/position.js";
import { presetRules } from "../../hunt/presets.js";
import { toRecord } from "../../hunt/record.js";
import { type Rules, SIDES, type Side } from "../../hunt/rules.js";
import { huntLevels, huntSides } from "../../i18n/hunt.js";
import { huntLevelHints, huntWords } from "../../i18n/web/hunt.js";
import { playWords } from "../../i18n/web/play.js";
import { shell } from "../../i18n/web/shell.js";
import { spelt, wordsOn } from "../boards/hunt/drawing.js";
import { href, navigate } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { addGame } from "../store/games.js";
import { kept, keptChoice } from "../store/storage.js";
import { Button, LinkButton, Segmented } from "../ui/controls.js";
import { Page } from "../ui/page.js";
import { GamePicker, RulesSummary } from "./game-picker.js";
import { readSetting, type Setting, settingQuery } from "./links.js";
import { isUnsolvable, useSolver } from "./solver.js";
import { gameTitle } from "./words.js";

const lastRules = kept("hunt-rules", (stored) => (stored ? createRules(stored) : presetRules()));
const chosenSide = keptChoice("hunt-side", [...SIDES, "both"]);
const chosenLevel = keptChoice<Level>("hunt-level", ["club", "beginner", "perfect"]);

/** Stores a new game and opens it. */
export function beginGame({ rules, start }: Setting, levels: Readonly<Record<Side, Level | null>>): void {
  const players = SIDES.map((side) => (levels[side] ? { level: levels[side] } : {}));
  navigate(href(`hunt/${addGame(toRecord(newGame(rules, start), { players, seed: freshSeed() }))}`));
}

/** The address may name a board and a position to start from. */
export function NewGame({ query }: { readonly query: URLSearchParams }): VNode {
  const linked = useMemo(() => (query.has("game") || query.has("from") ? readSetting(query) : null), [query]);
  const setting = linked ?? { rules: lastRules.value, start: startPosition(lastRules.value) };
  const { rules, start } = setting;
  const choose = (chosen: Rules): void => {
    lastRules.value = chosen;
    if (linked) navigate(href("hunt"), { replace: true });
  };
  const levelOf = (side: Side): Level | null => (["both", side].includes(chosenSide.value) ? null : chosenLevel.value);
  const refused = chosenSide.value !== "both" && chosenLevel.value === "perfect" && isUnsolvable(rules);
  const refusal = useSolver(rules, refused).notice;

  return (
    <Page title={t(shell.hunt)} actions={<LinkButton href={href("games")}>{t(shell.games)}</LinkButton>}>
      <div class="hunt-setup">
        <GamePicker value={rules} onChange={choose} />
        <div class="card stack">
          <h2>{gameTitle(rules)}</h2>
          <RulesSummary rules={rules} />
          {settingQuery(setting).from && (
            <p class="note">{t(huntWords.startsFrom, { position: spelt(rules, formatPosition(start)) })}</p>
          )}
          <Segmented<Side | "both">
            label={t(huntWords.yourSide)}
            value={chosenSide.value}
            onChange={(side) => (chosenSide.value = side)}
            options={[
              ...SIDES.map((side) => ({
                value: side,
                label: wordsOn(rules)(huntSides[side]),
                hint: t(huntWords.role, { side }),
              })),
              { value: "both", label: t(huntWords.twoPlayers), hint: t(huntWords.oneDevice) },
            ]}
          />
          {chosenSide.value !== "both" && (
            <Segmented
              label={t(playWords.opponent)}
              value={chosenLevel.value}
              onChange={(level) => (chosenLevel.value = level)}
              options={LEVELS.map((value) => ({ value, label: t(huntLevels[value]), hint: t(huntLevelHints[value]) }))}
            />
          )}
          {refusal}
          <div class="start-bar">
            <Button
              kind="primary"
              disabled={refused}
              onClick={() => beginGame(setting, { white: levelOf("white"), black: levelOf("black") })}
            >
              {t(playWords.start)}
            </Button>
          </div>
        </div>
      </div>
    </Page>
  );
}
