import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameRecord } from "../../core/record.js";
import { seaWords } from "../../i18n/web/sea.js";
import { fire, type Game, otherSeat, placeFleet, resign, type Seat } from "../../sea/game.js";
import { shotCells } from "../../sea/position.js";
import { toRecord } from "../../sea/record.js";
import { viewOf } from "../../sea/view.js";
import { href } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { besideGame } from "../store/games.js";
import { Button, LinkButton } from "../ui/controls.js";
import { Confirm } from "../ui/dialog.js";
import { ErrorText, Progress } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { BattlePanel } from "./battle/panel.js";
import { Cover } from "./cover.js";
import { FleetPlacer } from "./placing/placer.js";
import { rulesName } from "./rules/words.js";
import { levelAt, nameAt, SEATS, startGame, type Table } from "./table.js";
import { useComputer } from "./use-computer.js";

interface PlayProps {
  readonly id: string;
  readonly table: Table;
  readonly save: (record: GameRecord) => boolean;
}

export function Play({ id, table, save }: PlayProps): VNode {
  const { game, details } = table;
  const commit = (next: Game): void => void save(toRecord(next, details));
  const trouble = useComputer(table, commit);

  const people = SEATS.filter((seat) => !levelAt(details, seat));
  const shared = people.length === 2;
  // Who holds a shared device. It is never stored, so a reload goes back to the cover.
  const [holder, setHolder] = useState<Seat | null>(null);
  const awaited = game.phase === "placing" ? (people.find((seat) => !game.fleets[seat]) ?? 0) : game.toMove;
  const seat = shared ? (holder ?? game.winner) : (people[0] ?? 0);

  const stage = seat === null ? "cover" : game.phase === "placing" ? "placing" : "battle";
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The button that led here is gone, so the keyboard goes on from the board.
    if (document.activeElement === document.body)
      root.current!.querySelector<HTMLElement>("[data-cell][tabindex='0']")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [stage]);

  const content = (): VNode => {
    if (seat === null) return <Cover table={table} seat={awaited} onLift={() => setHolder(awaited)} />;
    if (game.phase !== "placing") {
      return (
        <Battle id={id} table={table} seat={seat} commit={commit} onPass={shared ? () => setHolder(null) : undefined} />
      );
    }
    if (game.fleets[seat] || people.length === 0) return <Progress label={t(seaWords.placing)} />;
    return (
      <FleetPlacer
        rules={game.rules}
        storageKey={besideGame(id, `draft-${seat}`)}
        onDone={(fleet) => {
          const next = placeFleet(game, seat, fleet);
          commit(next);
          if (next.phase === "placing" || next.toMove !== seat) setHolder(null);
        }}
      />
    );
  };
  const title = stage === "placing" ? t(seaWords.placeTitle) : rulesName(game.rules);
  const players = stage === "placing" && shared ? [seat!] : SEATS;
  return (
    <div ref={root} class={`sea-play ${stage}-stage`}>
      <Page title={title} actions={<span class="muted">{players.map((any) => nameAt(details, any)).join(" — ")}</span>}>
        <ErrorText error={trouble} />
        {content()}
      </Page>
    </div>
  );
}

interface BattleProps {
  readonly id: string;
  readonly table: Table;
  readonly seat: Seat;
  readonly commit: (game: Game) => void;
  /** Hands a shared device over. */
  readonly onPass?: () => void;
}

function Battle({ id, table, seat, commit, onPass }: BattleProps): VNode {
  const { game, details } = table;
  const [resigning, setResigning] = useState(false);
  const other = otherSeat(seat);
  const over = game.phase === "over";
  const mine = game.toMove === seat && !levelAt(details, seat);
  const passing = onPass && !over && !mine;
  return (
    <>
      <BattlePanel
        view={viewOf(game, seat)}
        turn={over ? "over" : mine ? "mine" : "theirs"}
        opponent={nameAt(details, other)}
        onFire={(cells) => commit(fire(game, seat, cells))}
        hints
        storageKey={besideGame(id, `notes-${seat}`)}
        revealed={over ? game.fleets[other] : null}
        status={over ? resultText(table) : passing ? t(seaWords.passTo, { name: nameAt(details, other) }) : undefined}
      >
        {over ? (
          <>
            <Button
              kind="primary"
              icon="rotate"
              onClick={() => startGame(game.rules, rematchPlayers(table), otherSeat(game.first))}
            >
              {t(seaWords.rematch)}
            </Button>
            <LinkButton icon="chart" href={href(`review/${id}`, { seat })}>
              {t(seaWords.review)}
            </LinkButton>
            <LinkButton href={href("sea")}>{t(seaWords.newGame)}</LinkButton>
          </>
        ) : passing ? (
          <Button kind="primary" onClick={onPass}>
            {t(seaWords.pass)}
          </Button>
        ) : (
          <Button kind="quiet" icon="flag" label={t(seaWords.resign)} onClick={() => setResigning(true)} />
        )}
      </BattlePanel>
      {resigning && !over && (
        <Confirm
          title={t(seaWords.resignTitle)}
          action={t(seaWords.resign)}
          onConfirm={() => commit(resign(game, seat))}
          onClose={() => setResigning(false)}
        />
      )}
    </>
  );
}

/** An outside bot from the arena cannot come back, so a person takes its seat. */
function rematchPlayers({ details }: Table): Table["details"]["players"] {
  return SEATS.map((seat) =>
    levelAt(details, seat) ? { level: levelAt(details, seat) } : { name: details.players?.[seat]?.name },
  );
}

function resultText({ game, details }: Table): string {
  const winner = game.winner!;
  const personWon = !levelAt(details, winner) && levelAt(details, otherSeat(winner));
  const verdict = personWon ? t(seaWords.youWon) : t(seaWords.won, { name: nameAt(details, winner) });
  const shots = shotCells({ rules: game.rules, turns: game.turns[winner] }).size;
  return `${verdict} ${game.events.at(-1)?.type === "resign" ? t(seaWords.byResigning) : t(seaWords.inShots, { shots })}`;
}
