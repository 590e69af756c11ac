// The search that needs no table: against the truth on Catch the Hare, and against `club` at Fox and Geese.
// A full run takes about an hour. POSITIONS, GAMES and WORK make it shorter, PARTS chooses among its parts, and SEED varies it.
import type { Game, Move, Position, Side } from "../src/hunt/index.js";

// The built engine is measured, since that is what users run.
const hunt: typeof import("../src/hunt/index.js") = await import("kletka/hunt");
const { TABLE_FILES } = await import(new URL("../dist/cli/hunt/tables.js", import.meta.url).href);

const { POSITIONS = 1000, GAMES = 100, WORK, PARTS = "keeps,converts,geese,fox", SEED = 1 } = process.env;
const budget = WORK ? { work: Number(WORK) } : undefined;
const hare = hunt.presetRules("catch-the-hare");
const MOST_MOVES = 120;
const spent = { moves: 0, seconds: 0 };

function master(game: Game): Move {
  const start = process.cpuUsage();
  const { move } = hunt.searchMove(game, {
    budget,
    random: hunt.createRandom(Number(SEED), "ties", game.moves.length),
  });
  spent.seconds += process.cpuUsage(start).user / 1e6;
  spent.moves++;
  return move;
}

function report(what: string, successes: number, tries: number): void {
  const share = successes / tries;
  const error = Math.sqrt((share * (1 - share)) / tries);
  const pace = `${(spent.seconds / spent.moves).toFixed(2)} s a move`;
  console.log(
    `${what}: ${successes} of ${tries}, ${(100 * share).toFixed(1)}%${error ? ` ± ${(100 * error).toFixed(1)}` : ""}, ${pace}`,
  );
  Object.assign(spent, { moves: 0, seconds: 0 });
}

/** The winner. A game that White has not won in time counts as Black's. */
function playOut(start: Game, choose: Record<Side, (game: Game) => Move>): Side {
  let game = start;
  while (!game.outcome && game.moves.length < 2 * MOST_MOVES)
    game = hunt.playMove(game, choose[game.position.toMove](game));
  const winner = game.outcome?.winner ?? "black";
  console.error(
    `  ${hunt.formatPosition(start.position)}: ${game.outcome?.reason ?? "not trapped"} after ${game.moves.length} plies`,
  );
  return winner;
}

function onHare(): void {
  const solution = hunt.solve(hare, { cache: TABLE_FILES });
  /** Drawn evenly from all the positions that the hunters win with the move. */
  function wonPositions(count: number, part: string): Position[] {
    const random = hunt.createRandom(Number(SEED), part);
    // The positions with 10, 11 and 12 hunters, in millions.
    const sizes = [10, 11, 12].flatMap((size, index) => Array<number>([49, 62, 68][index]!).fill(size));
    const found: Position[] = [];
    while (found.length < count) {
      const [black, ...others] = random.shuffled(Object.keys(hare.points));
      const position = hunt.createPosition(hare, {
        white: others.slice(0, random.pick(sizes)),
        black: black!,
        toMove: "white",
      });
      if (solution.value(position).winner === "white") found.push(position);
    }
    return found;
  }

  if (PARTS.includes("keeps")) {
    const games = wonPositions(Number(POSITIONS), "keeps").map((position) => hunt.newGame(hare, position));
    const kept = games.filter((game) => solution.value(hunt.playMove(game, master(game))).winner === "white");
    report("Catch the Hare, won positions kept (target 99%)", kept.length, games.length);
  }
  if (PARTS.includes("converts")) {
    const moves = { won: 0, kept: 0 };
    const white = (game: Game): Move => {
      const move = master(game);
      if (solution.value(game).winner === "white") moves.won++;
      if (solution.value(hunt.playMove(game, move)).winner === "white") moves.kept++;
      return move;
    };
    // The hare takes any win that it is given, and otherwise holds out longest.
    const black = (game: Game): Move => solution.moves(game)[0]!.move;
    const starts = wonPositions(Number(GAMES), "converts");
    const won = starts.filter((start) => playOut(hunt.newGame(hare, start), { white, black }) === "white");
    report("Catch the Hare, won starts converted against the longest defence (target 80%)", won.length, starts.length);
    console.log(`  In those games it kept the win with ${moves.kept} of ${moves.won} moves.`);
  }
}

function againstClub(side: Side, title: string): void {
  let wins = 0;
  for (let index = 0; index < Number(GAMES); index++) {
    const random = hunt.createRandom(Number(SEED), side, index);
    const club = (game: Game): Move => hunt.chooseMove(game, "club", random);
    // Two moves at random, so that the games differ.
    let start = hunt.newGame(hunt.presetRules("fox-and-geese"));
    for (const _ of hunt.SIDES) start = hunt.playMove(start, random.pick(hunt.legalMoves(start.rules, start.position)));
    if (playOut(start, { white: club, black: club, [side]: master }) === side) wins++;
  }
  report(title, wins, Number(GAMES));
}

if (/keeps|converts/.test(PARTS)) onHare();
if (PARTS.includes("geese")) againstClub("white", "Fox and Geese, won as the geese against club (target 90%)");
if (PARTS.includes("fox")) againstClub("black", "Fox and Geese, won as the fox against club");
