import type { ComponentChildren, VNode } from "preact";
import { LEVELS } from "../../../../../hunt/opponent/levels.js";
import { otherSide } from "../../../../../hunt/rules.js";
import { isSolvable } from "../../../../../hunt/solver/size.js";
import { huntLevels } from "../../../../../i18n/hunt.js";
import { endingWords as words } from "../../../../../i18n/web/ending.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { EndCard } from "../../../../kit/history/end-card.js";
import { bestFigure, scoreFigure, useBest, useRecord } from "../../../../kit/history/figures.js";
import { href } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button, LinkButton } from "../../../../kit/ui/controls.js";
import { beginGame, chosenLevel } from "../../choices.js";
import { useJudgedMoves } from "../../judged-moves.js";
import { ResignedWinNote } from "../../resigned-win.js";
import { huntResult } from "../../result.js";
import { reviewHref } from "../../review-link.js";
import { ownSide, type SeatedHunt } from "../../seated.js";
import { statusOf } from "../../status.js";
import { ThrownWinNote } from "../../thrown-win.js";
import { gameTitle } from "../../words.js";

interface EndingProps {
  readonly id: string;
  readonly seated: SeatedHunt;
  /** More buttons. */
  readonly children: ComponentChildren;
}

/** The end of a hunt. The bar above the board says who won, and how. */
export function Ending({ id, seated, children }: EndingProps): VNode {
  const { game, levels, details } = seated;
  const { rules, positions, outcome } = game;
  const me = ownSide(seated);
  const [won, loser] = [me === null || me === outcome!.winner, otherSide(outcome!.winner)];
  const { count: moves, figures, tip, isThrown } = useJudgedMoves(game, me ?? outcome!.winner, won);
  const result = huntResult(id, seated);
  const record = useRecord(id, result);
  // Only a trap has a length worth beating, and only on a board that has a name.
  const competes = result && result.rules !== "own" && me === "white";
  const score = competes && !result.helped && outcome!.reason === "trapped" ? moves : undefined;
  const before = useBest(`hunt:${result?.rules}:${result?.level}`, id, score);

  const level = me && levels[otherSide(me)];
  const playable = LEVELS.filter((each) => each !== "perfect" || isSolvable(rules));
  const next = won && level ? playable[LEVELS.indexOf(level) + 1] : undefined;
  const setting = { rules, start: positions[0]! };
  const moveUp = (): void => {
    chosenLevel.value = next!;
    beginGame(setting, { ...levels, [loser]: next });
  };
  const told = { game: gameTitle(rules), outcome: statusOf(seated, false)[1] };
  return (
    <EndCard
      won={won}
      figures={[...figures, competes ? bestFigure(score, before) : null, record && scoreFigure(record)]}
      lesson={!isThrown && tip}
      lead={
        !levels[loser] && (
          <>
            {!details.endedBy && <ResignedWinNote game={game} />}
            <ThrownWinNote game={game} side={loser} />
          </>
        )
      }
      share={{ text: t(words.huntShared, told), to: href("hunt") }}
    >
      {next && (
        <Button kind="primary" onClick={moveUp}>
          {t(words.nowTry, { name: t(huntLevels[next]) })}
        </Button>
      )}
      <Button once kind={next ? undefined : "primary"} onClick={() => beginGame(setting, levels)}>
        {t(playWords.again)}
      </Button>
      <LinkButton href={reviewHref(game, me ?? "white")}>{t(playWords.review)}</LinkButton>
      {children}
    </EndCard>
  );
}
