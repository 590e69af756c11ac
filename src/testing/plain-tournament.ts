// Standings worked out from a crosstable, as an arbiter does on paper, and an exhaustive search for rounds with no rematch.
// They share no code with the server.

/** One player's round: games won and decided against an opponent, a bye, a pairing with no result, or absence. */
export type Cell = { opponent: number; won: number; games: number } | "bye" | "unplayed" | "absent";

const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** `table[player][round]`. `worth` is the points that a round offers. Gives each player's row, by number. */
export function plainStandings(table: Cell[][], isSwiss: boolean, worth: number) {
  const counts = (round: number): boolean => table.some((row) => typeof row[round] === "object");
  const rows = table.map((row) => row.filter((_, round) => counts(round)));
  const games = rows.map((row) => row.filter((cell) => typeof cell === "object"));
  const wins = games.map((cells) => total(cells.map(({ won }) => won)));
  const points = rows.map(
    (row, player) => wins[player]! + total(row.map((cell) => (isSwiss && cell === "bye" ? worth : 0))),
  );
  const asOpponent = rows.map((row, player) => {
    const lastSeen = row.findLastIndex((cell) => cell === "bye" || typeof cell === "object");
    return points[player]! + total(row.map((cell, round) => (round > lastSeen && cell === "absent" ? worth / 2 : 0)));
  });
  const tieBreaks = rows.map((row, player) =>
    total(
      row.map((cell) => {
        if (typeof cell === "object") return isSwiss ? asOpponent[cell.opponent]! : cell.won * points[cell.opponent]!;
        return isSwiss ? Math.min(points[player]!, (row.length * worth) / 2) : 0;
      }),
    ),
  );
  const merits = rows.map((_, player) => points[player]! * 1e8 + tieBreaks[player]! * 1e3 + wins[player]!);
  return merits.map((merit, player) => ({
    player,
    place: 1 + merits.filter((other) => other > merit).length,
    points: points[player],
    tieBreak: tieBreaks[player],
    wins: wins[player],
    played: total(games[player]!.map((cell) => cell.games)),
  }));
}

/** Whether `rounds` more rounds can seat everyone with no pair of `met` meeting again, and byes going round. */
export function canPlayOn(players: number[], met: string[], byes: number[], rounds: number): boolean {
  if (rounds === 0) return true;
  const unmet = players.flatMap((b) => players.filter((a) => a < b && !met.includes(`${a} ${b}`)));
  if (unmet.length < rounds * Math.floor(players.length / 2)) return false;
  const pairUp = ([first, ...rest]: number[], pairs: string[], had: number[]): boolean =>
    first === undefined
      ? canPlayOn(players, pairs, had, rounds - 1)
      : rest.some(
          (other, index) =>
            !pairs.includes(`${first} ${other}`) &&
            pairUp(rest.toSpliced(index, 1), [...pairs, `${first} ${other}`], had),
        );
  if (players.length % 2 === 0) return players.length > 0 && pairUp(players, met, byes);
  const counts = players.map((player) => byes.filter((other) => other === player).length);
  return (
    players.length > 1 &&
    players.some(
      (player, index) =>
        counts[index] === Math.min(...counts) && pairUp(players.toSpliced(index, 1), met, [...byes, player]),
    )
  );
}
