import type { VNode } from "preact";
import { puzzleWords } from "../../../../../i18n/solitaire.js";
import { gradeNames } from "../../../../../i18n/solitaire-grades.js";
import { choosingWords, gradeHints } from "../../../../../i18n/web/solitaire.js";
import { puzzleListWords } from "../../../../../i18n/web/solitaire-list.js";
import { PUZZLE_FLEETS, PUZZLE_SIZES, usualFleet } from "../../../../../solitaire/fleets.js";
import { GRADES } from "../../../../../solitaire/puzzle.js";
import { href } from "../../../../kit/router.js";
import { Unfinished } from "../../../../kit/saved/unfinished.js";
import { t } from "../../../../kit/settings.js";
import { Button, LinkButton, Segmented, Select } from "../../../../kit/ui/controls.js";
import { Page } from "../../../../kit/ui/page.js";
import { chosenBoard, chosenGrade, chosenSize, startChosenPuzzle } from "../../choices.js";
import { SAVED_PUZZLES } from "../../saved.js";
import { BoardFields } from "./editor-fields.js";

export function Chooser(): VNode {
  const grade = chosenGrade.value;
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
        <BoardChoice />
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
        <LinkButton icon="book" href={href("lessons/solitaire")}>
          {t(choosingWords.lesson)}
        </LinkButton>
        <LinkButton icon="print" href={href("book")}>
          {t(choosingWords.print)}
        </LinkButton>
      </div>
      <Unfinished kinds={[SAVED_PUZZLES]} />
    </Page>
  );
}

const OWN = 0;

function BoardChoice(): VNode {
  const own = chosenBoard.value;
  const resize = (width: number, height: number): void => {
    // A usual fleet follows the board.
    const isUsual = !own || String(own.fleet) === String(usualFleet(own));
    chosenBoard.value = { width, height, fleet: isUsual ? [...usualFleet({ width, height })] : own.fleet };
  };
  const choose = (size: number): void => {
    if (size === OWN) resize(chosenSize.value, chosenSize.value);
    else [chosenSize.value, chosenBoard.value] = [size, null];
  };
  const usual = PUZZLE_SIZES.map((value) => ({
    value,
    label: `${value}×${value} · ${PUZZLE_FLEETS[value]!.join(" ")}`,
  }));
  return (
    <>
      <Select
        label={t(choosingWords.size)}
        value={own ? OWN : chosenSize.value}
        onChange={choose}
        options={[...usual, { value: OWN, label: t(choosingWords.ownBoard) }]}
      />
      {own && <BoardFields board={own} onSize={resize} onFleet={(fleet) => (chosenBoard.value = { ...own, fleet })} />}
    </>
  );
}
