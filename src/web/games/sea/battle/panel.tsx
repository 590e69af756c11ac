import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { describeOdds } from "../../../../i18n/sea-advice.js";
import { battleWords } from "../../../../i18n/web/battle.js";
import { boardWords } from "../../../../i18n/web/board.js";
import { playWords } from "../../../../i18n/web/play.js";
import { seaWords } from "../../../../i18n/web/sea.js";
import type { Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { chartOf } from "../../../../sea/marks.js";
import { checkShots, type Position } from "../../../../sea/position.js";
import type { View } from "../../../../sea/view.js";
import { describe, t, translate } from "../../../kit/settings.js";
import { BoardLayout } from "../../../kit/ui/board-layout.js";
import { Button } from "../../../kit/ui/controls.js";
import { lazy } from "../../../kit/ui/lazy.js";
import { announce, ErrorText, Progress, toast, useAnnouncement } from "../../../kit/ui/notices.js";
import { useTurnInTitle } from "../../../kit/ui/page.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { drawnSize } from "../board/board.js";
import { toggled } from "../board/selection.js";
import { named } from "../named.js";
import { player } from "../workers/engines.js";
import { useOdds } from "../workers/use-odds.js";
import { trueChart } from "./charts.js";
import { SecondSide, useSide } from "./side.js";
import { BattleStatus } from "./status.js";
import { keptNotes, pencilled } from "./stored.js";
import { useCommentary } from "./use-commentary.js";
import { useCues } from "./use-cues.js";
import "./battle.css";

const WhyShot = lazy(async () => ({ default: (await import("../reasons/why-sure.js")).WhyShot }));

interface BattleProps {
  readonly view: View;
  readonly turn: "mine" | "theirs" | "over";
  readonly opponent: string;
  /** Whose boards these are, where a device is shared. */
  readonly holder?: string;
  /** Gets a legal salvo, and only when the turn is `mine`. */
  readonly onFire: (cells: readonly Cell[]) => void;
  /** A salvo that is on its way to a server. It is marked, and no other can be aimed. */
  readonly sent?: readonly Cell[];
  /** Whether hints and the odds are on offer. */
  readonly hints: boolean;
  /** Where pencil marks and a half-aimed salvo are kept over a reload. One key serves one game and seat. */
  readonly storageKey: string;
  /** The other fleet, once the game is over. */
  readonly revealed?: Fleet | null;
  /** Replaces the line that says whose turn it is, as with the result. It is announced when it changes. */
  readonly status?: string;
  /** Stands in place of that line and its buttons once the game is over, and does its own announcing. */
  readonly ending?: ComponentChildren;
  /** The opponent's face. */
  readonly picture?: ComponentChildren;
  /** Stands in place of the player's own board, where there is none. */
  readonly second?: ComponentChildren;
  /** Buttons in place of the tools for shooting, when there is no more to shoot. */
  readonly actions?: ComponentChildren;
  /** News, shown first under the buttons. */
  readonly notice?: ComponentChildren;
  /** A button beside that line. */
  readonly children?: ComponentChildren;
}

/** Both boards as one player sees them. It knows nothing but the view. */
export function BattlePanel(props: BattleProps): VNode {
  const { view, turn, opponent, holder, onFire, sent, hints, revealed, second, ending, picture, children } = props;
  const { rules, turns, own, shots } = view;
  const position: Position = { rules, turns };
  const incoming: Position = { rules, turns: own?.incoming ?? [] };
  const salvos = rules.salvo !== 1;
  const playing = turn !== "over";

  const notes = keptNotes(props.storageKey);
  const [pencilling, setPencilling] = useState(false);
  const [hintAfter, setHintAfter] = useState<number | null>(null);
  const aim = playing && notes.value.aimedAfter === turns.length ? notes.value.aim.slice(0, shots) : [];
  const setAim = (cells: readonly Cell[]): void => {
    notes.value = { ...notes.value, aim: cells, aimedAfter: turns.length };
  };

  const showOdds = hints && playing && notes.value.odds;
  const odds = useOdds(showOdds ? position : null);
  const wantHint = hints && turn === "mine" && hintAfter === turns.length;
  const hint = useAnswer(player, "hint", wantHint ? [view] : null);
  const hintText = hint.value && t(battleWords.hintIs, { cells: named(rules, hint.value) });
  useAnnouncement(hintText);
  useEffect(() => {
    if (hint.value && salvos) setAim(hint.value);
  }, [hint.value]);
  // Help that was asked for counts only once it is on the screen.
  const isHelped = Boolean(odds.value ?? hint.value);
  useEffect(() => {
    if (isHelped) notes.value = { ...notes.value, helped: true };
  }, [isHelped]);

  const status =
    props.status ??
    (turn === "mine" ? t(battleWords.yourTurn, { shots }) : t(battleWords.theirTurn, { name: opponent }));
  useCommentary(view, opponent, ending ? null : status);
  useCues(view);
  useTurnInTitle(turn === "mine");
  const shooters = [
    [t(seaWords.you), position],
    [opponent, incoming],
  ] as const;

  const pencil = (cell: Cell): void => {
    notes.value = pencilled(notes.value, cell);
    const guess = new Map(notes.value.pencil).get(cell);
    announce(`${named(rules, cell)}: ${guess ? t(boardWords.pencil, { guess }) : t(battleWords.rubbedOut)}`);
  };
  const choose = (cell: Cell): void => {
    if (sent) return;
    try {
      checkShots(position, [cell], 1);
    } catch (error) {
      toast(describe(error));
      return;
    }
    if (!salvos && turn === "mine") onFire([cell]);
    else if (!salvos) announce(status);
    else if (aim.length === shots && !aim.includes(cell)) toast(t(battleWords.salvoFull));
    else {
      const cells = toggled(aim, cell);
      setAim(cells);
      announce(t(battleWords.aimed, { count: cells.length, shots }));
    }
  };
  const loaded = turn === "mine" && !sent && aim.length === shots;
  const onKey = ({ code }: KeyboardEvent, cell: Cell): boolean => {
    if (code === "KeyP") pencil(cell);
    else if (code === "KeyF" && loaded) onFire(aim);
    else return false;
    return true;
  };

  const chart = useMemo(() => (revealed ? trueChart(position, revealed) : chartOf(position)), [turns, revealed]);
  const target = playing
    ? { onCell: pencilling ? pencil : choose, onAltCell: pencil, onKey, pencil: new Map(notes.value.pencil) }
    : { ships: revealed ?? undefined };

  const theirs = useSide({
    title: t(battleWords.theirFleet),
    position,
    chart,
    board: {
      ...target,
      selected: sent ?? aim,
      hints: hint.value?.filter((cell) => !aim.includes(cell)),
      heat: odds.value?.chances,
    },
  });
  const tools = playing && (
    <>
      {salvos && (
        <Button kind="primary" icon="target" aria-disabled={!loaded} onClick={() => loaded && onFire(aim)}>
          {t(battleWords.fire)} {aim.length}/{shots}
        </Button>
      )}
      <Button icon="marks" pressed={pencilling} onClick={() => setPencilling(!pencilling)}>
        {t(battleWords.pencil)}
      </Button>
      {hints && (
        <>
          <Button
            icon="hint"
            aria-disabled={turn !== "mine"}
            onClick={() => turn === "mine" && setHintAfter(turns.length)}
          >
            {t(playWords.hint)}
          </Button>
          <Button icon="odds" pressed={showOdds} onClick={() => (notes.value = { ...notes.value, odds: !showOdds })}>
            {t(battleWords.odds)}
          </Button>
        </>
      )}
    </>
  );

  return (
    <BoardLayout
      class={`battle ${turn} ${salvos ? "by-salvos" : ""}`}
      size={drawnSize(rules)}
      expects={ending ? "card" : "line"}
      status={
        !ending && (
          <BattleStatus {...{ status, turn, holder, picture }} shooters={playing ? shooters : []}>
            {children}
          </BattleStatus>
        )
      }
      board={theirs.grid}
      under={theirs.losses}
      actions={props.actions || tools}
      answer={
        <>
          {props.notice}
          {ending}
          {(showOdds || wantHint) && (
            <div class="battle-advice small">
              {((odds.busy && !odds.value) || hint.busy) && (
                <Progress label={t(playWords.thinking)} fraction={odds.fraction} />
              )}
              <p>{[hintText, odds.value && describeOdds(translate.value, odds.value)].filter(Boolean).join(" ")}</p>
              {odds.value && <p class="muted">{t(hint.value ? battleWords.hintDiffers : boardWords.mapKey)}</p>}
              {hint.value && <WhyShot position={position} cells={hint.value} />}
              <ErrorText error={odds.error ?? hint.error} />
            </div>
          )}
          {theirs.salvos}
        </>
      }
    >
      {second}
      {own && (
        <SecondSide
          title={t(battleWords.yourFleet)}
          position={incoming}
          chart={trueChart(incoming, own.fleet)}
          board={{ ships: own.fleet }}
        />
      )}
    </BoardLayout>
  );
}
