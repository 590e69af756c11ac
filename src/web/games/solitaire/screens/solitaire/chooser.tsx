import type { VNode } from "preact";
import { puzzleWords } from "../../../../../i18n/solitaire.js";
import { gradeNames } from "../../../../../i18n/solitaire-grades.js";
import { choosingWords, gradeHints } from "../../../../../i18n/web/solitaire.js";
import { puzzleListWords } from "../../../../../i18n/web/solitaire-list.js";
import { PUZZLE_FLEETS, PUZZLE_SIZES } from "../../../../../solitaire/fleets.js";
import { GRADES } from "../../../../../solitaire/puzzle.js";
import { href } from "../../../../kit/router.js";
import { Unfinished } from "../../../../kit/saved/unfinished.js";
import { t } from "../../../../kit/settings.js";
import { Button, LinkButton, Segmented, Select } from "../../../../kit/ui/controls.js";
import { Page } from "../../../../kit/ui/page.js";
import { chosenGrade, chosenSize, startChosenPuzzle } from "../../choices.js";
import { SAVED_PUZZLES } from "../../saved.js";

export function Chooser(): VNode {
  const grade = chosenGrade.value;
  const sheet = grade === "expert" ? { kinds: "solitaire-expert" } : { kinds: "solitaire", difficulty: grade };
  return (
    <Page title={t(puzzleListWords.title)} narrow>
      <p>{t(puzzleWords.rules)}</p>
      <div class="card stack">
        <Segmented
          label={t(choosingWords.grade)}
          value={grade}
          onChange={(value) => (chosenGrade.value = value)}
          options={GRADES.map((value) => ({ value, label: t(gradeNames[value]), hint: t(gradeHints[value]) }))}
        />
        <Select
          label={t(choosingWords.size)}
          value={chosenSize.value}
          onChange={(value) => (chosenSize.value = value)}
          options={PUZZLE_SIZES.map((value) => ({
            value,
            label: `${value}×${value} · ${PUZZLE_FLEETS[value]!.join(" ")}`,
          }))}
        />
        <div class="start-bar">
          <Button kind="primary" onClick={startChosenPuzzle}>
            {t(choosingWords.start)}
          </Button>
        </div>
      </div>
      <div class="row">
        <LinkButton icon="calendar" href={href("solitaire/daily")}>
          {t(choosingWords.daily)}
        </LinkButton>
        <LinkButton icon="pencil" href={href("solitaire/edit")}>
          {t(choosingWords.own)}
        </LinkButton>
        <LinkButton icon="hint" href={href("lessons/solitaire")}>
          {t(choosingWords.lesson)}
        </LinkButton>
        <LinkButton icon="print" href={href("worksheet", sheet)}>
          {t(choosingWords.print)}
        </LinkButton>
      </div>
      <Unfinished kinds={[SAVED_PUZZLES]} />
    </Page>
  );
}
