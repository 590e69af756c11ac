import type { VNode } from "preact";
import { hostWords, roomWords } from "../../../i18n/web/rooms.js";
import type { RoomView, StandingsRow } from "../../../wire/rooms.js";
import { language, t } from "../../kit/settings.js";

interface StandingsProps {
  readonly view: RoomView;
  /** A button at the end of each row. */
  readonly control?: (row: StandingsRow) => VNode | null;
}

export function Standings({ view, control }: StandingsProps): VNode {
  const { standings, you, round, format } = view;
  const columns = round > 0 ? (["points", "tieBreak", "wins"] as const) : [];
  return (
    <section class="card stack">
      <h2>{round > 0 ? t(roomWords.standings) : t(hostWords.present, { count: standings.length })}</h2>
      {standings.length === 0 ? (
        <p class="muted">{t(roomWords.nobodyYet)}</p>
      ) : (
        <table class="room-table standings">
          <thead class={round > 0 ? undefined : "sr-only"}>
            <tr>
              {round > 0 && (
                <th scope="col">
                  <span class="sr-only">{t(roomWords.place)}</span>
                </th>
              )}
              <th scope="col" class="name">
                {t(roomWords.name)}
              </th>
              {columns.map((column) => (
                <th key={column} scope="col" class={column}>
                  {t(roomWords[column])}
                </th>
              ))}
              {control && <td />}
            </tr>
          </thead>
          <tbody>
            {standings.map((row) => (
              <tr key={row.player} class={you.role === "player" && you.player === row.player ? "mine" : undefined}>
                {round > 0 && <td>{row.place}</td>}
                <th scope="row" class="name">
                  {row.name}
                  {(row.status !== "in" || (!row.connected && view.phase !== "over")) && (
                    <small class="muted"> {t(roomWords.absence, { status: row.status })}</small>
                  )}
                </th>
                {columns.map((column) => (
                  <td key={column} class={column}>
                    {row[column].toLocaleString(language.value)}
                  </td>
                ))}
                {control && <td class="control">{control(row)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {round > 0 && <p class="muted small">{t(roomWords.scoring, { format })}</p>}
    </section>
  );
}
