import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isPastLimit, momentsIn } from "../../../../../hunt/moment.js";
import { pathTo, ROOT } from "../../../../../hunt/notation/tree.js";
import { boardEnding, type Move, sameMove } from "../../../../../hunt/position.js";
import { hunt, huntEndings } from "../../../../../i18n/hunt.js";
import { explorerWords } from "../../../../../i18n/web/explorer.js";
import { huntBoardWords } from "../../../../../i18n/web/hunt-board.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { href } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button, Checkbox, LinkButton } from "../../../../kit/ui/controls.js";
import { ErrorText, useAnnouncement } from "../../../../kit/ui/notices.js";
import { ShareButton } from "../../../../kit/ui/share-button.js";
import { StepButtons, useStepKeys } from "../../../../kit/ui/steps.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { wordsOn } from "../../board/drawing.js";
import { HuntPicture } from "../../board/picture.js";
import { engine } from "../../engine.js";
import { positionQuery, settingQuery } from "../../links.js";
import { labelsOf, MoveValues } from "../../move-values.js";
import { Notation } from "../../notation.js";
import { PositionBoard } from "../../position-board.js";
import { stepsInTree } from "../../steps.js";
import { HuntTable } from "../../table.js";
import { useSearchedHint } from "../../use-searched-hint.js";
import { meaningText, nameText } from "../../words.js";
import { mainLine, promoted, type Study, studyQuery, withMove, withoutCurrent } from "./study.js";
import type { Viewpoint } from "./use-address.js";
import { useReviews } from "./use-reviews.js";
import { Tally, verdictText } from "./verdicts.js";

interface AnalysisProps {
  readonly study: Study;
  readonly view: Viewpoint;
  /** Whether values may be asked for. */
  readonly valued: boolean;
  /** Whether a search is to suggest a move instead. */
  readonly searched: boolean;
  /** With `undoable`, the browser's Back button returns to the study as it was. */
  readonly onStudy: (study: Study, undoable?: boolean) => void;
  readonly onView: (view: Viewpoint) => void;
  readonly notice: VNode | null;
  /** More buttons for the panel. */
  readonly children: ComponentChildren;
}

export function Analysis({ study, view, valued, searched, onStudy, onView, notice, children }: AnalysisProps): VNode {
  const { rules, tree, current } = study;
  const { position, move: last } = tree.nodes[current]!;
  const { flipped, hints } = view;
  const moment = useMemo(() => momentsIn(rules, tree), [rules, tree])[current]!;
  const { value: appraisal, error } = useAnswer(engine, "appraise", valued ? [rules, moment] : null);
  const hint = useSearchedHint(searched && !moment.outcome ? { ...moment, rules, moves: pathTo(tree, current) } : null);
  const reviewAt = useReviews(study, valued);
  const [preview, setPreview] = useState<Move | null>(null);
  const stepping = { tree, current, onSelect: (index: number) => onStudy({ ...study, current: index }) };
  const steps = stepsInTree(stepping);
  useStepKeys(steps);
  const play = (move: Move): void => onStudy(withMove(study, move));

  const ending = isPastLimit(moment) ? moment.outcome!.reason : boardEnding(rules, position);
  const [review, name] = [reviewAt(current), nameText(rules, position)];
  const turn = wordsOn(rules)(hunt.toMove, { side: position.toMove });
  const meaning = ending
    ? wordsOn(rules)(huntEndings[ending])
    : appraisal
      ? meaningText(rules, position, appraisal.value)
      : name;
  const verdict = review && verdictText(rules, review);
  useAnnouncement(valued && appraisal && (review || !last) ? `${verdict ?? ""} ${meaning}` : ending && meaning);

  const moves = appraisal?.moves ?? [];
  const previewed = moves.filter(({ move }) => preview && sameMove(move, preview)).map(({ move }) => move);
  const marks = {
    flipped,
    last,
    labels: previewed.length > 0 ? [] : labelsOf(moves),
    arrows: hint.move ? [hint.move] : previewed,
  };
  const subject = positionQuery(rules, position);
  const side = flipped ? "black" : undefined;
  return (
    <HuntTable
      rules={rules}
      side={position.toMove}
      status={
        <>
          <strong>{meaning ?? turn}</strong>
          <p>
            {[verdict, hint.words, !ending && meaning && !(name && appraisal) && `${turn}.`].filter(Boolean).join(" ")}
          </p>
        </>
      }
      board={<PositionBoard rules={rules} position={position} onMove={play} {...marks} />}
      actions={
        <>
          <StepButtons {...steps} />
          <Button icon="rotate" label={t(huntBoardWords.flip)} onClick={() => onView({ ...view, flipped: !flipped })} />
        </>
      }
      answer={
        <>
          <Tally rules={rules} {...stepping} reviewAt={reviewAt} />
          {notice}
          <ErrorText error={error} />
        </>
      }
    >
      {searched && !notice && <p class="muted small">{t(explorerWords.tooLarge)}</p>}
      {valued && <MoveValues rules={rules} position={position} moves={moves} onMove={play} onPreview={setPreview} />}
      <Notation rules={rules} {...stepping} verdictAt={(index) => reviewAt(index)?.verdict} />
      <div class="explorer-actions no-print">
        <Button
          kind="quiet"
          icon="up"
          aria-disabled={current === ROOT || mainLine(tree).includes(current)}
          onClick={() => onStudy(promoted(study))}
        >
          {t(explorerWords.promote)}
        </Button>
        <Button
          kind="quiet"
          icon="trash"
          aria-disabled={current === ROOT}
          onClick={() => current !== ROOT && onStudy(withoutCurrent(study), true)}
        >
          {t(explorerWords.remove)}
        </Button>
        {children}
        <ShareButton
          to={href("explorer", { ...studyQuery(study), side })}
          name="kletka-position"
          picture={<HuntPicture board={rules} pieces={position} caged={ending === "trapped"} {...marks} />}
          hints={hints}
          embed={href("embed", subject)}
        />
        <LinkButton kind="quiet" icon="plus" href={href("sets/new", subject)}>
          {t(shell.makeProblem)}
        </LinkButton>
        {!ending && (
          <LinkButton kind="quiet" icon="play" href={href("hunt", settingQuery({ rules, start: position }))}>
            {t(explorerWords.playFromHere)}
          </LinkButton>
        )}
      </div>
      <div class="no-print">
        <Checkbox label={t(explorerWords.showValues)} value={hints} onChange={(on) => onView({ ...view, hints: on })} />
      </div>
      {valued && <p class="muted small">{wordsOn(rules)(explorerWords.legend)}</p>}
    </HuntTable>
  );
}
