import * as z from "zod/mini";
import { at, excerpt, KletkaError } from "../../core/errors.js";
import { memoizedByValue } from "../../core/memoized.js";
import type { OnProgress } from "../../core/progress.js";
import { checked, fields } from "../../core/schema.js";
import { sumOf } from "../../core/sum.js";
import { memberName, membersOf } from "../../hunt/families.js";
import { readGameParam } from "../../hunt/game-param.js";
import { type Handicap, handicapsOf } from "../../hunt/handicaps.js";
import { nameOf } from "../../hunt/named.js";
import { formatMove } from "../../hunt/notation/move.js";
import { formatPosition, parsePosition } from "../../hunt/notation/position.js";
import { type Position, startPosition } from "../../hunt/position.js";
import { DEFAULT_PRESET, presetRules } from "../../hunt/presets.js";
import type { Rules } from "../../hunt/rules.js";
import { countPositions } from "../../hunt/solver/size.js";
import type { Solution } from "../../hunt/solver/solution.js";
import { solve } from "../../hunt/solver/solve.js";
import type { Value } from "../../hunt/solver/verdict.js";
import { solveWinner } from "../../hunt/solver/winner.js";
import { describeValue, hunt } from "../../i18n/hunt.js";
import { huntTerminal } from "../../i18n/hunt-terminal.js";
import { tableText } from "../../i18n/tables-terminal.js";
import { terminal } from "../../i18n/terminal.js";
import type { Command, Context } from "../command.js";
import { textOption } from "../options.js";
import type { Output } from "../output.js";
import { answerLines, NAME_OR_FILE } from "../stream.js";
import { CSV_OPTION, printTable } from "../table.js";
import { GAME_OPTION, gameOption } from "./options.js";
import { Presenter } from "./presenter.js";
import { TABLE_FILES } from "./tables.js";

const CLASHES = [
  ["winner", "stats"],
  ["winner", "handicaps"],
  ["stream", "handicaps"],
] as const;

export const command: Command = {
  summary: huntTerminal.solve,
  args: { "[position...]": huntTerminal.position },
  options: {
    ...GAME_OPTION,
    "--stats": huntTerminal.stats,
    "--handicaps": huntTerminal.handicaps,
    "--winner": huntTerminal.winner,
    "--stream": terminal.stream,
    ...CSV_OPTION,
  },
  pictures: "all",
  examples: [
    "kletka hunt solve",
    'kletka hunt solve "1,3,5/8 b"',
    "kletka hunt solve --game wolf-and-sheep --stats",
    'kletka hunt solve --game kaooa "-/- w +7"',
    "kletka hunt solve --game wolf-and-sheep-12 --winner",
    "kletka hunt solve --game ladder:2-8",
    "kletka hunt solve --game chess:8x6-10 --csv",
  ],

  async run(context): Promise<void> {
    const { args, options, out } = context;
    for (const [first, second] of CLASHES) {
      if (options[first] && options[second])
        throw new KletkaError("options-clash", { first: `--${first}`, second: `--${second}` });
    }
    const games = membersOf(textOption(options, "game") ?? "")?.map(memberName);
    if (games && (games.length > 1 || options.csv)) {
      return showTable(context, new Map(games.map((name) => [name, () => presetRules(name)])));
    }
    const rules = gameOption(context);
    if (options.csv) return showTable(context, new Map([[textOption(options, "game") ?? DEFAULT_PRESET, () => rules]]));
    const game = games?.[0];
    if (options.stream) return answerLines(context, requestAnswerer(context, rules));
    const show = new Presenter(out, rules);
    const position = show.readPosition(args.length > 0 ? args.join(" ") : undefined) ?? startPosition(rules);
    if (options.winner) return showWinner(out, show, position, game);
    const solution = show.solution();
    const stats = options.stats ? statsOf(solution, out.progress(out.t(huntTerminal.searching))) : undefined;
    const handicaps = options.handicaps
      ? handicapsOf(rules, position).map(({ without, position }) => ({ without, ...solution.value(position) }))
      : undefined;
    out.result({ game, ...dataOf(solution, position), stats, handicaps }, () => [
      `${show.title()}: ${show.position(position)}`,
      ...show.board(position),
      show.summary(position),
      ...show.moveTable(position),
      ...(handicaps ? ["", ...handicapLines(show, handicaps)] : []),
      ...(stats ? ["", show.t(huntTerminal.census, { ...stats, moves: Math.ceil(stats.longestPlies / 2) })] : []),
    ]);
  },
};

/** A line for the start of each board. */
function showTable(context: Context, boards: ReadonlyMap<string, () => Rules>): void {
  const { args, options, out } = context;
  const single = args[0] ?? ["--stream", "--handicaps"].find((flag) => options[flag.slice(2)]);
  if (single) throw new KletkaError("not-in-table", { given: excerpt(single) });
  const { game, winner, plies, positions, whiteWins, longestPlies } = tableText;
  printTable(context, {
    cases: [...boards.keys()].map((name) => ({ game: name })),
    columns: {
      game,
      winner,
      ...(!options.winner && { plies }),
      ...(options.stats && { positions, whiteWins, longestPlies }),
    },
    words: { white: tableText.white, black: tableText.black, unproved: tableText.unproved },
    answer({ game: name }) {
      const rules = boards.get(name)!();
      const solving = { cache: TABLE_FILES, onProgress: out.progress(`${name}: ${out.t(hunt.solving)}`) };
      if (options.winner) return { data: { winner: solveWinner(rules, undefined, solving) } };
      const solution = solve(rules, solving);
      const stats = options.stats ? statsOf(solution, solving.onProgress) : undefined;
      const data = dataOf(solution, startPosition(rules));
      return { data: { ...data, stats }, cells: { ...stats, ...(data.unproved && { winner: "unproved" }) } };
    },
  });
}

function handicapLines({ t, spell }: Presenter, handicaps: readonly (Value & Pick<Handicap, "without">)[]): string[] {
  const lines = handicaps.map(
    ({ without, ...value }) =>
      `${t(huntTerminal.without, { points: spell(without.join(", ")) })}: ${describeValue(t, value)}`,
  );
  return lines.length > 0 ? lines : [t(huntTerminal.noHandicaps)];
}

function dataOf(solution: Solution, position: Position): Value & Record<"moves" | "position" | "name", unknown> {
  return {
    ...solution.value(position),
    moves: solution.moves(position).map((option) => ({ ...option, move: formatMove(option.move) })),
    position: formatPosition(position),
    name: nameOf(solution.rules, position)?.name,
  };
}

/** Answers the lines of `--stream`, solving each board once. The flags give what a line leaves out. */
function requestAnswerer({ options }: Context, usual: Rules): (request: object) => object {
  const schema = fields({ game: z.nullish(NAME_OR_FILE), position: z.nullish(z.string()) });
  const solved = memoizedByValue((rules: Rules) => solve(rules, { cache: TABLE_FILES }));
  const counted = memoizedByValue((rules: Rules) => statsOf(solved(rules), () => {}));
  return (request) => {
    const { game, position: text } = checked(schema, request);
    const rules = game ? readGameParam(game) : usual;
    const position = text?.trim() ? at({ field: "position" }, () => parsePosition(rules, text)) : startPosition(rules);
    if (options.winner) return { winner: solveWinner(rules, position, { cache: TABLE_FILES }) };
    return { ...dataOf(solved(rules), position), stats: options.stats && counted(rules) };
  };
}

function showWinner(out: Output, show: Presenter, position: Position, game?: string): void {
  const winner = solveWinner(show.rules, position, {
    cache: TABLE_FILES,
    onProgress: out.progress(out.t(hunt.solving)),
  });
  out.result({ game, winner }, () => [
    `${show.title()}: ${show.position(position)}`,
    ...show.board(position),
    `${show.t(hunt.toMove, { side: position.toMove })}: ${show.t(huntTerminal.wins, { winner })}`,
  ]);
}

function statsOf(
  solution: Solution,
  onProgress: OnProgress,
): { positions: number; whiteWins: number; longestPlies: number } {
  const counts = solution.winsByDistance(onProgress);
  return {
    positions: Number(countPositions(solution.rules)),
    whiteWins: sumOf(counts),
    longestPlies: Math.max(0, counts.length - 1),
  };
}
