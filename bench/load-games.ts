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

/** Opens `count` games by link, and gives the function that plays them all for some seconds. */
export async function loadGames(
  name: string,
  server: LoadedServer,
  count: number,
): Promise<(seconds: number) => Promise<number>> {
  const games: LoadedGame[] = [];
  const open = async (index: number): Promise<LoadedGame> => {
    const headers = clientHeaders(Math.floor(index / GAMES_BY_ADDRESS));
    const seats = await seatBoth(server, { game: "sea" }, headers);
    const tokens = seats.map(({ token }) => token);
    return sitDown(server, seats[0].id, tokens, headers, random.int(HEAD_START));
  };
  while (games.length < count) {
    games.push(
      ...(await Promise.all(
        Array.from({ length: Math.min(OPENED_AT_ONCE, count - games.length) }, (_, index) =>
          open(games.length + index),
        ),
      )),
    );
  }
  return (seconds) =>
    measure(name, server, count, seconds, (end, delays) =>
      Promise.all(games.map((game) => playUntil(game, end, delays))),
    );
}
