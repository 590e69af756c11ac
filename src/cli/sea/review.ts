import { availableParallelism } from "node:os";
import { excerpt, KletkaError } from "../../core/errors.js";
import { levelNames } from "../../i18n/sea.js";
import { describeRemark } from "../../i18n/sea-coach.js";
import { reviewHelp, reviewText } from "../../i18n/sea-review-terminal.js";
import { Arena } from "../../node/arena/arena.js";
import { shootingResultOf } from "../../sea/arena/results.js";
import type { Fleet } from "../../sea/fleet.js";
import { isSunk } from "../../sea/game.js";
import { formatFleet } from "../../sea/notation/clean-grid.js";
import { listLayouts } from "../../sea/odds/layouts.js";
import { LEVELS } from "../../sea/players/player.js";
import { fleetRemarks } from "../../sea/review/fleet-remarks.js";
import { RATING_GAMES } from "../../sea/review/rating.js";
import { reviewShots } from "../../sea/review/review.js";
import type { Command, Context } from "../command.js";
import { readInput } from "../input.js";
import { columns } from "../layout.js";
import type { Output } from "../output.js";
import { readGames, readLevels } from "./arena-entrants.js";
import { drawFleet } from "./board.js";
import { describeForfeit } from "./bots.js";
import { onWrittenPosition } from "./contradiction.js";
import { withMedian } from "./figures.js";
import { POSITION_OPTIONS, rulesOption, workOption } from "./options.js";
import { type ReviewedSide, readSides } from "./review-input.js";
import { describeReview, reviewData } from "./review-report.js";
import { retryMistakes } from "./review-retry.js";

export const command: Command = {
  summary: reviewHelp.summary,
  args: { "<file>": reviewHelp.file },
  options: {
    "--retry": reviewHelp.retry,
    "--rate": reviewHelp.rate,
    "--shooters <levels...>": reviewHelp.shooters,
    "--games <n>": reviewHelp.games,
    "--work <millions>": reviewHelp.work,
    ...POSITION_OPTIONS,
  },
  pictures: "all",
  examples: ["kletka sea review game.json --retry", "kletka sea review fleet.txt --rate --games 50"],

  async run(context): Promise<void> {
    const { args, options, out } = context;
    const file = args[0]!;
    const stray = ["shooters", "games"].find((name) => options[name] && !options.rate);
    if (stray) throw new KletkaError("option-needs", { option: `--${stray}`, needed: "--rate" });
    const clash = ["rate", "json"].find((name) => options.retry && options[name]);
    if (clash) throw new KletkaError("options-clash", { first: "--retry", second: `--${clash}` });
    const rules = rulesOption(context);
    const sides = readInput(out, file, (text) => readSides(context, rules, text));
    for (const { forfeit, player } of sides)
      if (forfeit) out.warn(describeForfeit(out, player?.name ?? "bot", forfeit));
    if (options.rate) await rateFleets(context, file, sides);
    else await reviewSides(context, file, sides);
  },
};

async function reviewSides(
  { options, out, seed }: Context,
  file: string,
  sides: readonly ReviewedSide[],
): Promise<void> {
  const budget = { work: workOption(options) };
  const shooting = sides.filter(({ position }) => position.turns.length > 0);
  if (shooting.length === 0) throw new KletkaError("nothing-to-review", {}, { file });
  const reviewed = shooting.map((side, index) => {
    const { position, seat, player, profile } = side;
    const review = onWrittenPosition(out, { turnPlaces: [], cellPlaces: [], ...side }, file, () =>
      reviewShots(position, { budget, seed, profile, onProgress: out.progress(out.t(reviewText.reviewing)) }),
    );

    out.result({ seat, player, ...reviewData(position.rules, review) }, () => [
      ...heading(out, "shotsOf", side, index),
      ...describeReview(out, position.rules, review),
    ]);
    return { ...side, review };
  });
  if (options.retry)
    await retryMistakes(
      out,
      reviewed.filter(({ player }) => !player?.level),
    );
}

async function rateFleets(
  { options, out, seed }: Context,
  file: string,
  sides: readonly ReviewedSide[],
): Promise<void> {
  const shooters = [...new Set(readLevels(options) ?? LEVELS)].map((level) => ({ name: level, entrant: level }));
  const games = readGames(options, RATING_GAMES);
  const rated = sides.flatMap((side) => fleetsOf(side).map((fleet) => ({ side, fleet })));
  if (rated.length === 0) throw new KletkaError("no-fleet-to-rate", {}, { file });

  const { rules } = sides[0]!.position;
  const arena = new Arena(rules, seed, availableParallelism(), { onProgress: out.progress(out.t(reviewText.rating)) });
  arena.expect(rated.length * shooters.length * games);
  const placers = rated.map(({ fleet }) => ({ name: "fleet", source: fleet }));
  const scores = await arena.shoot(shooters, placers, games).finally(() => arena.close());

  for (const [index, { side, fleet }] of rated.entries()) {
    const ratings = shooters.map(({ name }, row) => ({ level: name, ...shootingResultOf(scores[row]![index]!).shots }));
    const table = columns(out, [
      ["", out.t(reviewText.ratingHeading, { games })],
      ...ratings.map((rating) => [out.t(levelNames[rating.level]), withMedian(out, rating)]),
    ]);
    const remarks = fleetRemarks(rules, fleet);
    out.result({ seat: side.seat, player: side.player, grid: formatFleet(rules, fleet), ratings, remarks }, () => [
      ...heading(out, "fleetOf", side, index),
      ...drawFleet(out, rules, fleet),
      "",
      ...table,
      "",
      ...remarks.map((remark) => describeRemark(out.t, remark)),
    ]);
  }
}

/** Without a referee's record, shots that sink every ship still give the fleet away, unless touching leaves a doubt. */
function fleetsOf({ position, fleet, seat }: ReviewedSide): Fleet[] {
  if (fleet) return [fleet];
  return (seat === undefined && isSunk(position) && listLayouts(position, 1)) || [];
}

function heading(out: Output, title: "shotsOf" | "fleetOf", { seat, player }: ReviewedSide, index: number): string[] {
  if (seat === undefined) return [];
  const level = LEVELS.find((known) => known === player?.level);
  const role = level ? out.t(levelNames[level]) : out.t(reviewText.player, { number: seat + 1 });
  const name = player?.name ? excerpt(player.name) : role;
  return [...(index > 0 ? [""] : []), out.paint("bold", out.t(reviewText[title], { name }))];
}
