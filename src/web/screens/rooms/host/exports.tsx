import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { roomPath } from "../../../../client/remote-server.js";
import { formatRecord, type GameRecord } from "../../../../core/record.js";
import { playWords } from "../../../../i18n/web/play.js";
import { hostWords, roomWords } from "../../../../i18n/web/rooms.js";
import {
  type ExportedGame,
  STANDINGS_COLUMNS,
  type StandingsRow,
  type TournamentRecord,
} from "../../../../wire/rooms.js";
import { moduleOf } from "../../../games/index.js";
import { ask } from "../../../kit/network/api.js";
import { href } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { download } from "../../../kit/ui/files.js";
import { ErrorText, Progress } from "../../../kit/ui/notices.js";
import { SaveTable } from "../../../kit/ui/save-table.js";
import { partsOf } from "../../../online/games.js";
import type { RoomProps } from "../../../online/rooms/room-props.js";
import { useAttempt } from "../../../online/use-attempt.js";
import { Standings } from "../standings.js";
import { DecideGame, GameLine } from "./games.js";

const EXPORT_WITHIN_MS = 60_000;

/** `number` counts the room's tournaments from 1. */
interface TournamentProps extends RoomProps {
  readonly number: number;
}

const fileName = ({ view, number }: TournamentProps): string => `kletka-${view.code}${number > 1 ? `-${number}` : ""}`;

function SaveStandings(props: TournamentProps & { readonly standings: readonly StandingsRow[] }): VNode {
  const heads = STANDINGS_COLUMNS.map((column) => t(roomWords[column]));
  const rows = props.standings.map((row) => STANDINGS_COLUMNS.map((column) => row[column]));
  return <SaveTable label={t(hostWords.csv)} file={`${fileName(props)}.csv`} rows={[heads, ...rows]} />;
}

/** One saved game a file, such as `2-05-Ann-Ben.json`: the round, a running number and the players. */
async function saveGames(name: string, games: readonly ExportedGame[]): Promise<void> {
  const { strToU8, zipSync } = await import("fflate");
  const files = games.map(({ round, players, record }, index) => {
    const names = players.map((name) => (name.match(/[\p{L}\d]/gu) ?? []).slice(0, 30).join(""));
    const text = formatRecord(record as GameRecord);
    return [`${[round, String(index + 1).padStart(2, "0"), ...names].join("-")}.json`, strToU8(text)];
  });
  download(`${name}.zip`, zipSync(Object.fromEntries(files)), "application/zip");
}

/** The present tournament's standings and games, and the earlier tournaments. */
export function Exports(room: RoomProps): VNode {
  const { earlier, round, standings } = room.view;
  const [shown, setShown] = useState<number | null>(null);
  const present = earlier.length + 1;
  return (
    <>
      {round > 0 && (
        <div class="row">
          <SaveStandings {...room} number={present} standings={standings} />
          <Button onClick={() => setShown(present)}>{t(hostWords.allGames)}</Button>
        </div>
      )}
      {earlier.length > 0 && (
        <section class="card stack">
          <h2>{t(hostWords.earlier)}</h2>
          <ul class="room-games">
            {earlier.map(({ game, winners }, index) => (
              <li key={index}>
                <Button kind="quiet" onClick={() => setShown(index + 1)}>
                  {t(hostWords.tournament, { number: index + 1 })}
                </Button>
                <p class="grows muted small">
                  {t(moduleOf(game)!.name)} ·{" "}
                  {winners.length > 0 ? t(hostWords.winner, { name: winners.join(", ") }) : t(hostWords.noWinner)}
                </p>
              </li>
            ))}
          </ul>
        </section>
      )}
      {shown !== null && (
        <Dialog
          title={shown === present ? t(hostWords.allGames) : t(hostWords.tournament, { number: shown })}
          onClose={() => setShown(null)}
        >
          <WholeTournament {...room} number={shown} />
        </Dialog>
      )}
    </>
  );
}

function WholeTournament(props: TournamentProps): VNode {
  const { seat, view, act, number } = props;
  const [whole, setWhole] = useState<TournamentRecord | null>(null);
  const { busy, error, attempt } = useAttempt();
  const load = (): Promise<void> =>
    ask<TournamentRecord>(
      `${roomPath(seat.id)}/games?tournament=${number}`,
      seat.token,
      undefined,
      EXPORT_WITHIN_MS,
    ).then(setWhole);
  useEffect(() => attempt(load), []);
  if (!whole) return busy ? <Progress label={t(hostWords.allGames)} /> : <ErrorText error={error} />;

  const isPresent = number > view.earlier.length;
  const played = whole.games.filter(({ record }) => record !== null);
  const parts = partsOf(whole);
  const review = ({ record }: ExportedGame): void =>
    parts?.review(record as GameRecord, { seat: 0, address: href(`rooms/${seat.id}`) });
  const actAndLoad: RoomProps["act"] = (route, body) => act(route, body).finally(() => attempt(load));
  return (
    <>
      {!isPresent && <Standings view={{ ...view, ...whole, round: 1, phase: "over" }} />}
      <div class="row">
        {!isPresent && <SaveStandings {...props} standings={whole.standings} />}
        {played.length > 0 && (
          <Button icon="download" onClick={() => attempt(() => saveGames(fileName(props), played))}>
            {t(hostWords.saveAll)}
          </Button>
        )}
      </div>
      <ErrorText error={error} />
      <ul class="room-games">
        {whole.games.map((game) => (
          <GameLine key={game.id} game={game} round={game.round}>
            {game.record && (
              <Button kind="quiet" icon="chart" label={t(playWords.review)} onClick={() => review(game)} />
            )}
            {isPresent && <DecideGame view={view} act={actAndLoad} game={game} />}
          </GameLine>
        ))}
      </ul>
    </>
  );
}
