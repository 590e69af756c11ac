import { arenaText } from "../../i18n/arena.js";
import type { Arena, NamedPlacer, NamedPlayer, NamedShooter } from "../../node/arena/arena.js";
import {
  type Comparison,
  duelResultOf,
  pairsOf,
  rankingOf,
  shootingResultOf,
  tableOf,
} from "../../sea/arena/results.js";
import { averageOf, differenceOf, type Mean, type Summary } from "../../sea/arena/statistics.js";
import { formatFleet } from "../../sea/notation/clean-grid.js";
import { fullSalvo, type Rules } from "../../sea/rules.js";
import { columns, section, sideBySide } from "../layout.js";
import type { Output } from "../output.js";
import { drawFleet } from "./board.js";
import { withError, withInterval, withMedian } from "./figures.js";
import { histograms } from "./histogram.js";

export interface ArenaRun {
  readonly arena: Arena;
  readonly rules: Rules;
  readonly games: number;
  readonly out: Output;
}

/** One result, as JSON fields and as lines for people. */
export interface ArenaReport {
  readonly data: object;
  readonly lines: readonly string[];
}

const HARDEST_KEPT = 3;

/** Every shooter against every placer. */
export async function shootingReport(
  { arena, rules, games, out }: ArenaRun,
  shooters: readonly NamedShooter[],
  placers: readonly NamedPlacer[],
): Promise<ArenaReport> {
  arena.expect(shooters.length * placers.length * games);
  const table = tableOf(await arena.shoot(shooters, placers, games));
  const named = <T>(byPlacer: readonly T[]): (T & { placer: string })[] =>
    byPlacer.map((item, index) => ({ placer: placers[index]!.name, ...item }));
  const rows = table.rows.map(({ byPlacer, average }, index) => ({
    shooter: shooters[index]!.name,
    placers: named(byPlacer),
    average,
  }));
  const pairs = table.pairs.map(({ shooters: indexes, byPlacer, average }) => ({
    shooters: indexes.map((index) => shooters[index]!.name),
    placers: named(byPlacer),
    average,
  }));

  const heading = ["", ...placers.map(({ name }) => name), out.t(arenaText.average)];
  const grid = (body: string[][]): string[] =>
    columns(
      out,
      [heading, ...body].map((row) => (placers.length > 1 ? row : row.slice(0, -1))),
    );
  const means = (of: "shots" | "turns"): string[] => {
    const body = rows.map((row) => [
      row.shooter,
      ...row.placers.map((standing) => withMedian(out, standing[of])),
      withError(out, row.average[of]),
    ]);
    return section(out, out.t(arenaText[of]), grid(body));
  };
  const compared = (title: string, sign: string, show: (comparison: Comparison) => string): string[] => {
    const body = pairs.map((pair) => [pair.shooters.join(sign), ...[...pair.placers, pair.average].map(show)]);
    return pairs.length > 0 ? section(out, title, grid(body)) : [];
  };
  const series = rows.flatMap(({ shooter, placers: standings }) =>
    standings.map(({ placer, shots }) => [`${shooter}, ${placer}`, shots] as const),
  );
  const forfeited = rows.some((row) => row.placers.some(({ forfeits }) => forfeits > 0));
  return {
    data: { mode: "shooting", shooters: rows, pairs },
    lines: [
      ...means("shots"),
      ...(forfeited ? [out.t(arenaText.forfeitScore)] : []),
      ...(fullSalvo(rules) > 1 ? means("turns") : []),
      ...compared(out.t(arenaText.differences), " − ", ({ difference }) => withError(out, difference, true)),
      ...compared(out.t(arenaText.fewerShots), " : ", ({ winRate }) => withInterval(out, winRate)),
      ...section(out, out.t(arenaText.histogram), histograms(out, series)),
    ],
  };
}

/** Whole games between every two players. */
export async function duelReport(
  { arena, games, out }: ArenaRun,
  players: readonly NamedPlayer[],
): Promise<ArenaReport> {
  const seatings = pairsOf(players.length).map(([later, earlier]) => [earlier, later] as const);
  const pairings = seatings.map(([one, two]) => [players[one]!, players[two]!] as const);
  arena.expect(pairings.length * games);
  const matches = [];
  for (const [index, pairing] of pairings.entries()) {
    matches.push({
      players: pairing.map(({ name }) => name),
      ...duelResultOf(await arena.duel(pairing, games, index)),
    });
  }
  const ranking = rankingOf(seatings, matches).map((row) => ({ ...row, player: players[row.player]!.name }));
  const titles = [arenaText.winRate, arenaText.wins, arenaText.forfeited];
  const places = ranking.map(({ place, player, winRate, wins, forfeits }) => [
    `${place}.`,
    player,
    withInterval(out, winRate),
    `${wins} / ${winRate.games}`,
    String(forfeits),
  ]);
  const heading = [arenaText.score, arenaText.winRate, arenaText.firstMover, arenaText.winnerShots];
  const rows = matches.map((match) => [
    match.players.join(" : "),
    match.wins.join(" : "),
    withInterval(out, match.winRate),
    withInterval(out, match.firstMoverWinRate),
    match.shots ? withMedian(out, match.shots) : "",
  ]);
  const series = matches.flatMap(({ players: names, shots }) => (shots ? [[names.join(" : "), shots] as const] : []));
  return {
    data: { mode: "duel", ranking, matches },
    lines: [
      ...section(
        out,
        out.t(arenaText.ranking),
        columns(out, [["", "", ...titles.map((title) => out.t(title))], ...places]),
      ),
      ...section(out, out.t(arenaText.duels), columns(out, [["", ...heading.map((title) => out.t(title))], ...rows])),
      ...(series.length > 0 ? section(out, out.t(arenaText.winnerHistogram), histograms(out, series)) : []),
    ],
  };
}

/** Each shooter against the fleets that a search found hardest for it. */
export async function hardestReport(
  run: ArenaRun,
  shooters: readonly NamedShooter[],
  budget: number,
): Promise<ArenaReport> {
  const { arena, rules, games, out } = run;
  arena.expect(shooters.length * (budget + HARDEST_KEPT * games));
  const rows: { shooter: string; shots: Summary; fleets: { grid: string[]; shots: Summary }[] }[] = [];
  const pictures: string[] = [];
  for (const shooter of shooters) {
    const found = await arena.search(shooter, budget, HARDEST_KEPT);
    const placers = found.map((source, index) => ({ name: `hardest-${index + 1}`, source }));
    const scores = (await arena.shoot([shooter], placers, games))[0]!;
    const fleets = found.map((fleet, index) => ({
      grid: formatFleet(rules, fleet),
      ...shootingResultOf(scores[index]!),
    }));
    const shots = { ...shootingResultOf(scores.flat()).shots, ...averageOf(fleets.map((fleet) => fleet.shots)) };
    rows.push({ shooter: shooter.name, shots, fleets });
    const drawn = found.map((fleet, index) => [withError(out, fleets[index]!.shots), ...drawFleet(out, rules, fleet)]);
    pictures.push(...section(out, out.t(arenaText.hardestFor, { name: shooter.name, budget }), sideBySide(out, drawn)));
  }
  const pairs = pairsOf(rows.length).map(([later, earlier]): { shooters: string[]; difference: Mean } => ({
    shooters: [rows[later]!.shooter, rows[earlier]!.shooter],
    difference: differenceOf(rows[later]!.shots, rows[earlier]!.shots),
  }));

  const grid = (body: string[][]): string[] => columns(out, [["", out.t(arenaText.ownHardest)], ...body]);
  const gaps = grid(pairs.map((pair) => [pair.shooters.join(" − "), withError(out, pair.difference, true)]));
  const series = rows.map(({ shooter, shots }) => [shooter, shots] as const);
  return {
    data: { mode: "hardest", budget, shooters: rows, pairs },
    lines: [
      ...pictures,
      ...section(out, out.t(arenaText.shots), grid(series.map(([name, shots]) => [name, withMedian(out, shots)]))),
      ...(pairs.length > 0 ? section(out, out.t(arenaText.hardestGaps), gaps) : []),
      ...section(out, out.t(arenaText.histogram), histograms(out, series)),
    ],
  };
}
