import { seatBoth } from "../src/testing/server-process.js";
import {
  clientHeaders,
  HEAD_START,
  type LoadedGame,
  type LoadedServer,
  measure,
  playUntil,
  random,
  sitDown,
} from "./load.js";

const GAMES_BY_ADDRESS = 20;
const OPENED_AT_ONCE = 100;

/** Opens games by link until there are `count` in `games`, and plays them all. */
export async function loadGames(server: LoadedServer, games: LoadedGame[], count: number, seconds: number) {
  const open = async (index: number): Promise<LoadedGame> => {
    const headers = clientHeaders(Math.floor(index / GAMES_BY_ADDRESS));
    const seats = await seatBoth(server, { game: "sea" }, headers);
    const tokens = seats.map(({ token }) => token);
    return sitDown(server, seats[0].id, tokens, headers, index < 1000 ? random.int(HEAD_START) : 0);
  };
  while (games.length < count) {
    games.push(
      ...(await Promise.all(Array.from({ length: OPENED_AT_ONCE }, (_, index) => open(games.length + index)))),
    );
  }
  return measure(server, count, seconds, (end, delays) =>
    Promise.all(games.map((game) => playUntil(game, end, delays))),
  );
}
