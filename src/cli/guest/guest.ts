import { gamePath, type RemoteServer, roomPath, ServerRefusal } from "../../client/remote-server.js";
import { otherSeat } from "../../core/seat.js";
import { harmless } from "../../core/text.js";
import { joinText } from "../../i18n/join.js";
import { Attendance } from "../../node/remote/attendance.js";
import type { SeatView, Setup } from "../../wire/games.js";
import type { RoomView } from "../../wire/rooms.js";
import type { Output } from "../output.js";
import type { Hand, Mover } from "./mover.js";

export interface GuestSetting {
  readonly out: Output;
  readonly server: RemoteServer;
  readonly token: string;
  /** A room's host may change the game between tournaments. */
  moverFor(setup: Setup): Promise<Mover>;
  seedOf(game: string): number;
}

const [BAD_REQUEST, CONFLICT] = [400, 409];

/** A program in a seat on a server. It acts on the latest view alone, so it can be stopped and started at any moment. */
export class Guest {
  readonly #setting: GuestSetting;

  constructor(setting: GuestSetting) {
    this.#setting = setting;
  }

  /** Plays a game, and offers rematches until it has played `games` or is turned down. */
  async playSeries(first: string, games: number): Promise<void> {
    let id: string | null = first;
    for (let left = games; id !== null && left > 0; ) {
      const current: string = id;
      id = await this.#attend(gamePath(id), async (game: Attendance<SeatView>) => {
        const { next } = await game.view();
        if (next) return next;
        await this.#play(game, current);
        return --left > 0 ? this.#rematch(game) : null;
      });
    }
  }

  /** Plays each game that the room gives, until a tournament is over. One that was over before we came does not count. */
  playRoom(id: string): Promise<void> {
    const { out } = this.#setting;
    return this.#attend(roomPath(id), async (room: Attendance<RoomView>) => {
      const played = new Set<string>();
      let hasSeenPlay = false;
      for (;;) {
        const { phase, yourGame, games, standings, you } = await room.view();
        const own = standings.find(({ player }) => you.role === "player" && player === you.player)!;
        hasSeenPlay ||= phase !== "over" || own.played > 0;
        if (yourGame && !played.has(yourGame) && games.some((game) => game.id === yourGame && !game.over)) {
          played.add(yourGame);
          await this.#attend(gamePath(yourGame), (game: Attendance<SeatView>) => this.#play(game, yourGame));
        } else if (phase !== "over" || !hasSeenPlay) await room.news();
        else {
          const result = { place: own.place, players: standings.length, points: own.points };
          return out.result(result, () => out.t(joinText.placed, result));
        }
      }
    });
  }

  async #attend<View extends object, T>(path: string, work: (place: Attendance<View>) => Promise<T>): Promise<T> {
    const place = new Attendance<View>(this.#setting.server, path, this.#setting.token);
    return work(place).finally(() => place.leave());
  }

  async #play(game: Attendance<SeatView>, id: string): Promise<void> {
    const { out, moverFor, seedOf } = this.#setting;
    const opponentIn = ({ players, seat }: SeatView): string => harmless(players[otherSeat(seat)]?.name ?? "");
    const named = (view: SeatView): { opponent: string } => ({
      opponent: opponentIn(view) || out.t(joinText.nameless),
    });
    let view = await game.view();
    let hand: Hand | null = (await moverFor(view)).sit(seedOf(id));
    if (!view.result) out.line(out.t(joinText.playing, named(view)));
    for (; ; view = await game.view()) {
      let hasMoved = false;
      try {
        hasMoved = hand !== null && (await this.#act(game, hand, view));
      } catch (error) {
        if (!hand?.forfeit || (error instanceof ServerRefusal && error.status !== BAD_REQUEST)) throw error;
        out.warn(hand.forfeit(error));
        hand = null;
        hasMoved = await unlessOvertaken(game.post("resign"));
      }
      if (view.result) break;
      if (!hasMoved) await game.news();
    }
    const { winner, reason } = view.result;
    const won = winner === null ? null : winner === view.seat;
    const words = won === null ? joinText.annulled : won ? joinText.won : joinText.lost;
    out.result({ game: id, opponent: opponentIn(view), won, reason }, () => out.t(words, named(view)));
  }

  /** Whether the game has moved on. */
  async #act(game: Attendance<SeatView>, hand: Hand, view: SeatView): Promise<boolean> {
    const attempt = await hand.see(view);
    if (attempt === null) return false;
    if (attempt === "resign") return unlessOvertaken(game.post("resign"));
    // The key makes a move that is sent twice count once.
    const key = "grid" in attempt ? "fleet" : `move-${view.seq}`;
    return unlessOvertaken(game.post("moves", { key, seq: view.seq, ...attempt }));
  }

  /** The next game's id, or null if the opponent declines. */
  async #rematch(game: Attendance<SeatView>): Promise<string | null> {
    const { out } = this.#setting;
    let view = await game.post("rematch");
    if (!view.next) out.line(out.t(joinText.offered));
    while (!view.next && view.players[view.seat]?.wantsRematch) {
      await game.news();
      view = await game.view();
    }
    return view.next;
  }
}

/** The game may have ended, or been settled by the host, while a move was on its way. The next view will say. */
async function unlessOvertaken(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (error instanceof ServerRefusal && error.status === CONFLICT) return false;
    throw error;
  }
}
