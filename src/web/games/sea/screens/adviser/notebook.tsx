import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { excerpt } from "../../../../../core/errors.js";
import type { GameRecord } from "../../../../../core/record.js";
import { adviserWords } from "../../../../../i18n/web/adviser.js";
import { battleWords } from "../../../../../i18n/web/battle.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { salvoNumbers } from "../../../../../pictures/sea/position.js";
import { allCells } from "../../../../../sea/cells.js";
import { type Chart, chartOf } from "../../../../../sea/marks.js";
import { type Position, toldSizes } from "../../../../../sea/position.js";
import { shipGroups, tellsSunk } from "../../../../../sea/rules.js";
import { href } from "../../../../kit/router.js";
import { exportGame } from "../../../../kit/saved/export.js";
import { t } from "../../../../kit/settings.js";
import { besideGame } from "../../../../kit/store/games.js";
import { keptChoice } from "../../../../kit/store/kept.js";
import { BoardLayout, StatusBar } from "../../../../kit/ui/board-layout.js";
import { Button, LinkButton, Segmented } from "../../../../kit/ui/controls.js";
import { InView } from "../../../../kit/ui/in-view.js";
import { lazy } from "../../../../kit/ui/lazy.js";
import { announce } from "../../../../kit/ui/notices.js";
import { Page } from "../../../../kit/ui/page.js";
import { ShareButton } from "../../../../kit/ui/share-button.js";
import { UndoButtons } from "../../../../kit/undo/buttons.js";
import { Losses } from "../../battle/side.js";
import { drawnSize, SeaBoard } from "../../board/board.js";
import { SeaPicture } from "../../board/picture.js";
import { positionQuery } from "../../links.js";
import { RulesSummary } from "../../rules/picker.js";
import { answering } from "./answering.js";
import { Contradiction, useBlame } from "./contradiction.js";
import { RenameDialog, TurnDialog } from "./dialogs.js";
import { positionHref } from "./links.js";
import { AboutOdds, Headline, History } from "./panels.js";
import { Rival } from "./rival.js";
import { adviserLevel, useAdvice } from "./use-advice.js";
import { useAiming } from "./use-aiming.js";
import { type StoredNotes, useNotes } from "./use-notes.js";
import { usePainting } from "./use-painting.js";

// The map does not wait for these.
const WhyShot = lazy(async () => ({ default: (await import("../../reasons/why-sure.js")).WhyShot }));
const PasteDialog = lazy(async () => ({ default: (await import("./paste.js")).PasteDialog }));

const MODES = ["answers", "paint"] as const;

interface NotebookProps {
  readonly id: string;
  readonly stored: StoredNotes;
  readonly save: (record: GameRecord) => boolean;
}

/** One game's notes: the board under its heat map, the next shot, and the ways to add and mend answers. */
export function Notebook({ id, stored, save }: NotebookProps): VNode {
  const notes = useNotes(id, stored, save);
  const { position, details } = notes;
  const aiming = useAiming(id, position);
  const level = adviserLevel(id);
  const advice = useAdvice(notes, aiming.shots, level);
  const blame = useBlame(position, advice.contradiction);
  const mode = keptChoice(besideGame(id, "mode"), MODES);
  /** A number is the index of the turn that is being edited. */
  const [dialog, setDialog] = useState<"rename" | "paste" | number | null>(null);
  const painting = usePainting(notes);
  const tool = mode.value === "paint" ? painting : answering(notes, aiming, advice.shot, setDialog);
  const shown = painting.preview ?? position;
  const isSound = !advice.contradiction;
  const chart = useMemo(() => chartAsWritten(shown, isSound && shown === position), [shown, position, isSound]);
  const drawing = {
    board: position.rules,
    marks: chart.marks,
    boxes: chart.sunkShips,
    heat: painting.preview ? undefined : advice.odds?.chances,
    numbers: salvoNumbers(shown),
    sizes: toldSizes(shown),
  };
  const shots = position.rules.salvo === 1 ? undefined : aiming.shots;
  const link = positionHref(position, { seed: details.seed, level, shots });
  const subject = positionQuery(position);
  const dialogProps = { notes, onClose: () => setDialog(null) };

  const undo = (): void => {
    if (!notes.canUndo) return;
    const turn = notes.undo();
    if (turn) aiming.repeat(turn);
    announce(t(adviserWords.undone));
  };
  const redo = (): void => {
    if (!notes.canRedo) return;
    notes.redo();
    aiming.pick([]);
    announce(t(adviserWords.redone));
  };
  const isAsking = advice.state !== "finished" || mode.value === "paint";
  return (
    <Page title={details.title ? excerpt(details.title) : t(shell.adviser)} board>
      <BoardLayout
        class={tool.form ? "adviser with-form" : "adviser"}
        size={drawnSize(position.rules)}
        expects={tool.form && position.rules.tellEachShot ? "card" : blame || tool.form ? "text" : "line"}
        status={
          <StatusBar
            class="adviser-headline"
            tone={blame ? "wrong" : advice.shot ? "ready" : undefined}
            buttons={<UndoButtons {...notes} undo={undo} redo={redo} once />}
          >
            <Headline rules={position.rules} advice={advice} />
          </StatusBar>
        }
        board={
          <SeaBoard
            label={t(battleWords.theirFleet)}
            {...drawing}
            last={shown.turns.at(-1)?.cells}
            hints={advice.shot}
            wrong={blame?.cells}
            {...tool.board}
          />
        }
        actions={isAsking && tool.actions}
        answer={
          <>
            <InView news={blame && position}>{blame && <Contradiction notes={notes} blame={blame} />}</InView>
            {isAsking && tool.form}
          </>
        }
      >
        {isAsking && <p class="muted small">{tool.help}</p>}
        <section class="adviser-fleet">
          <h2 class="muted small">{t(tellsSunk(position.rules) ? adviserWords.shipsLeft : battleWords.theirFleet)}</h2>
          <Losses position={shown} chart={chart} />
        </section>
        <div class="adviser-modes">
          <Segmented
            label={t(adviserWords.mode)}
            hideLabel
            value={mode.value}
            options={MODES.map((value) => ({ value, label: t(adviserWords[value]) }))}
            onChange={(value) => (mode.value = value)}
          />
          <Button onClick={() => setDialog("paste")}>{t(adviserWords.pasteShort)}</Button>
        </div>
        {advice.shot && <WhyShot position={position} cells={advice.shot} />}
        {isSound && <AboutOdds id={id} position={position} advice={advice} />}
        {isSound && <Rival notes={notes} />}
        <History position={position} onEdit={setDialog} />
        <RulesSummary rules={position.rules} />
        <div class="row">
          {position.turns.length > 0 && isSound && (
            <LinkButton icon="chart" href={href(`review/${id}`)}>
              {t(playWords.review)}
            </LinkButton>
          )}
          <Button icon="download" onClick={() => exportGame(id)}>
            {t(shell.export)}
          </Button>
          <ShareButton
            to={link}
            name="kletka-position"
            picture={<SeaPicture {...drawing} />}
            embed={href("embed", subject)}
          />
          <LinkButton kind="quiet" icon="plus" href={href("sets/new", subject)}>
            {t(shell.makeProblem)}
          </LinkButton>
          <Button kind="quiet" icon="pencil" onClick={() => setDialog("rename")}>
            {t(adviserWords.rename)}
          </Button>
          <LinkButton kind="quiet" icon="back" href={href("adviser")}>
            {t(adviserWords.otherGames)}
          </LinkButton>
        </div>
      </BoardLayout>
      {dialog === "rename" && <RenameDialog {...dialogProps} />}
      {dialog === "paste" && <PasteDialog {...dialogProps} />}
      {typeof dialog === "number" && dialog < position.turns.length && <TurnDialog {...dialogProps} index={dialog} />}
    </Page>
  );
}

/** From answers that contradict each other nothing is deduced, and painted marks are shown as they were painted. */
function chartAsWritten(position: Position, isSound: boolean): Chart {
  const { rules, grid } = position;
  const chart = chartOf(position);
  if (isSound) return chart;
  const marks = chart.marks.map((mark, cell) => {
    const written = grid?.[cell];
    return written === "sunk" || written === "hit" ? written : mark === "empty" ? "unknown" : mark;
  });
  const sunkCells = allCells(rules).filter((cell) => marks[cell] === "sunk");
  return { marks, sunkShips: shipGroups(rules, sunkCells) };
}
