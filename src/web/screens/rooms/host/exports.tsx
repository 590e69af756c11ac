import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCsv } from "../../../../core/csv.js";
import { formatRecord, type GameRecord } from "../../../../core/record.js";
import { playWords } from "../../../../i18n/web/play.js";
import { hostWords, roomWords } from "../../../../i18n/web/rooms.js";
import { type ExportedGame, type RoomView, STANDINGS_COLUMNS } from "../../../../wire/rooms.js";
import { ask, roomPath } from "../../../kit/network/api.js";
import { href } from "../../../kit/router.js";
import { language, t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { download } from "../../../kit/ui/files.js";
import { ErrorText } from "../../../kit/ui/notices.js";
import { partsOf } from "../../../online/games.js";
import type { RoomProps } from "../../../online/rooms/room-props.js";
import { useAttempt } from "../../../online/use-attempt.js";
import { GameLine } from "./games.js";

const EXPORT_WITHIN_MS = 60_000;

type PlayedGame = ExportedGame & { readonly record: GameRecord };

function saveStandings({ standings, code }: RoomView): void {
  const heads = STANDINGS_COLUMNS.map((column) => t(roomWords[column]));
  const rows = standings.map((row) => STANDINGS_COLUMNS.map((column) => row[column]));
  download(`kletka-${code}.csv`, formatCsv([heads, ...rows], language.value === "ru" ? ";" : ","), "text/csv");
}

/** One saved game a file, such as `2-05-Ann-Ben.json`: the round, a running number and the players. */
async function saveGames({ code }: RoomView, games: readonly PlayedGame[]): Promise<void> {
  const { strToU8, zipSync } = await import("fflate");
  const files = games.map(({ round, players, record }, index) => {
    const names = players.map((name) => (name.match(/[\p{L}\d]/gu) ?? []).slice(0, 30).join(""));
    return [`${[round, String(index + 1).padStart(2, "0"), ...names].join("-")}.json`, strToU8(formatRecord(record))];
  });
  download(`kletka-${code}.zip`, zipSync(Object.fromEntries(files)), "application/zip");
}

export function Exports({ seat, view }: RoomProps): VNode {
  const [games, setGames] = useState<readonly PlayedGame[] | null>(null);
  const { busy, error, attempt } = useAttempt();
  const list = async (): Promise<void> => {
    const reply = await ask<{ games: ExportedGame[] }>(
      `${roomPath(seat.id)}/games`,
      seat.token,
      undefined,
      EXPORT_WITHIN_MS,
    );
    setGames(reply.games.filter((game): game is PlayedGame => game.record !== null));
  };
  const parts = partsOf(view);
  const review = ({ record }: PlayedGame): void =>
    parts?.review(record, { seat: 0, address: href(`rooms/${seat.id}`) });
  return (
    <>
      <div class="row">
        <Button icon="download" onClick={() => saveStandings(view)}>
          {t(hostWords.csv)}
        </Button>
        <Button icon="chart" aria-disabled={busy} onClick={() => attempt(list)}>
          {t(hostWords.allGames)}
        </Button>
      </div>
      {!games && <ErrorText error={error} />}
      {games && (
        <Dialog title={t(hostWords.allGames)} onClose={() => setGames(null)}>
          {games.length === 0 ? (
            <p>{t(hostWords.noneFinished)}</p>
          ) : (
            <Button kind="primary" icon="download" onClick={() => attempt(() => saveGames(view, games))}>
              {t(hostWords.saveAll)}
            </Button>
          )}
          <ErrorText error={error} />
          <ul class="room-games">
            {games.map((game) => (
              <GameLine key={game.id} game={game} round={game.round}>
                <Button kind="quiet" icon="chart" label={t(playWords.review)} onClick={() => review(game)} />
              </GameLine>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
