import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Game, playMove, resign } from "../../../../../hunt/game.js";
import { offersToResign } from "../../../../../hunt/hopeless.js";
import { addPath, createTree } from "../../../../../hunt/notation/tree.js";
import type { Move } from "../../../../../hunt/position.js";
import { type HuntRecord, toRecord } from "../../../../../hunt/record.js";
import { huntWords } from "../../../../../i18n/web/hunt.js";
import { huntBoardWords } from "../../../../../i18n/web/hunt-board.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { useEndingCue } from "../../../../kit/feel/cues.js";
import { href } from "../../../../kit/router.js";
import { exportGame } from "../../../../kit/saved/export.js";
import { t } from "../../../../kit/settings.js";
import { besideGame } from "../../../../kit/store/games.js";
import { keptChoice } from "../../../../kit/store/kept.js";
import { Button, Checkbox, LinkButton } from "../../../../kit/ui/controls.js";
import { Confirm } from "../../../../kit/ui/dialog.js";
import { announce, ErrorText, useAnnouncement } from "../../../../kit/ui/notices.js";
import { Page, useTurnInTitle } from "../../../../kit/ui/page.js";
import { useStepKeys } from "../../../../kit/ui/steps.js";
import { useAdvice } from "../../advice.js";
import { RulesSummary } from "../../game-picker.js";
import { labelsOf, MoveValues } from "../../move-values.js";
import { Notation } from "../../notation.js";
import { PositionBoard } from "../../position-board.js";
import { ownSide, type SeatedHunt, takenBack } from "../../seated.js";
import { statusOf } from "../../status.js";
import { stepsInTree } from "../../steps.js";
import { keptHelped } from "../../stored.js";
import { HuntTable } from "../../table.js";
import { useReply } from "../../use-reply.js";
import { WhyMove } from "../../why-move.js";
import { gameTitle, valueText } from "../../words.js";
import { Ending } from "./ending.js";

const hintsOn = keptChoice("hunt-hints", [false, true]);

interface PlayProps {
  readonly id: string;
  readonly seated: SeatedHunt;
  readonly save: (record: HuntRecord) => void;
}

export function Play({ id, seated, save }: PlayProps): VNode {
  const { game, details, levels } = seated;
  const { rules, position, positions, moves, outcome } = game;
  const become = (next: Game): void => save(toRecord(next, details));
  const play = (move: Move): void => become(playMove(game, move));
  const turned = keptChoice(besideGame(id, "turned"), [false, true]);
  const playsOn = keptChoice(besideGame(id, "plays-on"), [false, true]);
  const helped = keptHelped(id);
  const [resigning, setResigning] = useState(false);

  const me = ownSide(seated);
  const level = levels[position.toMove];
  const myTurn = !outcome && level === null;
  const offer = level !== null && me !== null && !playsOn.value && offersToResign(game);
  const opponent = Object.values(levels).includes("perfect");
  const advice = useAdvice(game, { myTurn, values: hintsOn.value, opponent });
  const waits = offer || (level === "perfect" && !advice.solved);
  const failure = useReply(game, waits ? null : level, details.seed ?? 0, play);

  // An earlier position may be looked at, until the next move is made.
  const tree = useMemo(() => addPath(rules, createTree(positions[0]!), moves), [game]);
  const [lookingBack, setLookingBack] = useState<{ game: Game; ply: number } | null>(null);
  const ply = lookingBack?.game === game ? lookingBack.ply : moves.length;
  const live = ply === moves.length;
  const stepping = { tree, current: ply, onSelect: (index: number) => setLookingBack({ game, ply: index }) };
  useStepKeys(stepsInTree(stepping));

  const earlier = useMemo(() => takenBack(seated), [seated]);
  const [chain, setChain] = useState<{ back(): void } | null>(null);
  const takeBack = (): void => {
    if (!earlier) return;
    announce(t(huntWords.takenBack));
    playsOn.value = false;
    helped.value = true;
    become(earlier);
  };

  const appraisal = live ? advice.appraisal : undefined;
  const searched = live ? advice.searched : undefined;
  const isAdvised = Boolean(advice.appraisal ?? advice.hint);
  useLayoutEffect(() => {
    if (isAdvised) helped.value = true;
  }, [isAdvised]);
  const [headline, detail] = statusOf(seated, offer);
  useAnnouncement(outcome || offer ? `${headline} ${detail}` : null);
  useTurnInTitle(myTurn && me !== null);
  useEndingCue(outcome ? (me === null || me === outcome.winner ? "won" : "lost") : null);
  return (
    <Page title={details.title ?? gameTitle(rules)} board>
      <HuntTable
        rules={rules}
        side={outcome?.winner ?? position.toMove}
        tone={outcome ? "over" : myTurn ? "mine" : undefined}
        status={
          <>
            <strong>{headline}</strong>
            <p>
              {(!outcome &&
                !offer &&
                (searched ?? advice.landmark ?? (appraisal && valueText(appraisal.value, rules)))) ||
                detail}
            </p>
          </>
        }
        board={
          <PositionBoard
            rules={rules}
            position={positions[ply]!}
            last={moves[ply - 1]}
            flipped={(me === "black") !== turned.value}
            onMove={myTurn && live ? play : undefined}
            onChain={setChain}
            labels={appraisal && !advice.hint ? labelsOf(appraisal.moves) : []}
            arrows={advice.hint && live ? [advice.hint] : []}
          />
        }
        expects={outcome ? "card" : "line"}
        actions={
          outcome ? null : offer ? (
            <>
              <Button kind="primary" onClick={() => become(resign(game, "white"))}>
                {t(huntWords.accept)}
              </Button>
              <Button onClick={() => (playsOn.value = true)}>{t(huntWords.playOn)}</Button>
            </>
          ) : !live ? (
            <Button kind="primary" icon="last" onClick={() => setLookingBack(null)}>
              {t(huntWords.backToGame)}
            </Button>
          ) : (
            <>
              <Button icon="undo" once aria-disabled={!earlier && !chain} onClick={chain?.back ?? takeBack}>
                {t(playWords.undo)}
              </Button>
              <Button icon="hint" aria-disabled={!myTurn} onClick={advice.askForHint}>
                {t(playWords.hint)}
              </Button>
              <Button icon="rotate" label={t(huntBoardWords.flip)} onClick={() => (turned.value = !turned.value)} />
              <Button icon="flag" label={t(playWords.resign)} onClick={() => setResigning(true)} />
            </>
          )
        }
        answer={
          <>
            {outcome && (
              <Ending id={id} seated={seated}>
                <Button icon="undo" label={t(playWords.undo)} once aria-disabled={!earlier} onClick={takeBack} />
              </Ending>
            )}
            {advice.notice}
            {advice.hint && advice.solved && live && <WhyMove rules={rules} position={game} move={advice.hint} />}
            <ErrorText error={failure} />
          </>
        }
      >
        {!outcome && (
          <Checkbox label={t(huntWords.keepHints)} value={hintsOn.value} onChange={(on) => (hintsOn.value = on)} />
        )}
        {!outcome && hintsOn.value && advice.solved && (
          <MoveValues rules={rules} position={position} moves={appraisal?.moves ?? []} onMove={play} />
        )}
        <Notation rules={rules} {...stepping} />
        <RulesSummary rules={rules} />
        <div class="row no-print">
          <LinkButton icon="plus" href={href("hunt")}>
            {t(playWords.newGame)}
          </LinkButton>
          <Button icon="download" onClick={() => exportGame(id)}>
            {t(shell.export)}
          </Button>
        </div>
      </HuntTable>
      {resigning && !outcome && (
        <Confirm
          title={t(huntWords.resignAs, { side: me ?? position.toMove })}
          action={t(playWords.resign)}
          onConfirm={() => become(resign(game, me ?? position.toMove))}
          onClose={() => setResigning(false)}
        />
      )}
    </Page>
  );
}
