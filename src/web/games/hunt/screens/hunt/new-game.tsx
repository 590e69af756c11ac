import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatPosition } from "../../../../../hunt/notation/position.js";
import { LEVELS } from "../../../../../hunt/opponent/levels.js";
import { onlySteps, type Rules, SIDES, type Side } from "../../../../../hunt/rules.js";
import { huntLevels, huntSides } from "../../../../../i18n/hunt.js";
import { huntLevelHints, huntWords } from "../../../../../i18n/web/hunt.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { href, navigate } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button, Segmented } from "../../../../kit/ui/controls.js";
import { InView } from "../../../../kit/ui/in-view.js";
import { loaded } from "../../../../kit/ui/lazy.js";
import { ErrorText } from "../../../../kit/ui/notices.js";
import { Page } from "../../../../kit/ui/page.js";
import { spelt, wordsOn } from "../../board/drawing.js";
import { chosenLevel, chosenSide, lastRules, lastSetting, startChosenHunt } from "../../choices.js";
import { GamePicker, RulesSummary } from "../../game-picker.js";
import { readSetting, settingQuery } from "../../links.js";
import { gameTitle } from "../../words.js";

const boardNotes = () => import("./board-notes.js");

/** The address may name a board and a position to start from. */
export function NewGame({ query }: { readonly query: URLSearchParams }): VNode {
  const linked = useMemo(() => (query.has("game") || query.has("from") ? readSetting(query) : null), [query]);
  const setting = linked ?? lastSetting();
  const { rules, start } = setting;
  const choose = (chosen: Rules): void => {
    lastRules.value = chosen;
    if (linked) navigate(href("hunt"), { replace: true });
  };
  const needsTable = chosenSide.value !== "both" && chosenLevel.value === "perfect";
  const notes = needsTable || !onlySteps(rules) ? loaded(boardNotes) : undefined;
  const refusal = needsTable ? notes?.refusalOf(rules) : null;

  // One who has just drawn a board, or followed a link to one, needs Start before the other boards.
  const [cameWithBoard] = useState(linked !== null || query.has("drawn"));
  const picker = <GamePicker value={rules} onChange={choose} />;

  return (
    <Page title={t(shell.hunt)}>
      <div class="hunt-setup">
        {!cameWithBoard && picker}
        <div class="card stack">
          <h2>{gameTitle(rules)}</h2>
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
              { value: "both", label: t(playWords.twoPlayers), hint: t(huntWords.oneDevice) },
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
          {refusal && (
            <InView news={rules}>
              <ErrorText error={refusal} />
            </InView>
          )}
          <div class="start-bar">
            <Button kind="primary" disabled={Boolean(refusal)} onClick={() => startChosenHunt(setting)}>
              {t(playWords.start)}
            </Button>
          </div>
          <RulesSummary rules={rules} />
          {notes && <notes.Origin rules={rules} />}
        </div>
        {cameWithBoard && picker}
      </div>
    </Page>
  );
}
