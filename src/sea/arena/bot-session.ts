import { at, hasCode, KletkaError } from "../../core/errors.js";
import { type Answer, answerOf } from "../answer.js";
import { type Cell, latinNames, namedCells } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { answerShots, isSunk } from "../game.js";
import { formatFleet } from "../notation/clean-grid.js";
import type { Player } from "../players/player.js";
import { emptyPosition, type Position, salvoSize, unshotCells, withTurn } from "../position.js";
import { fullSalvo, type Rules, salvoVaries } from "../rules.js";
import { createRules } from "../rules-file.js";
import type { View } from "../view.js";
import { soloView } from "../view.js";
import { moveRandom, type PlayOptions } from "./play.js";
import { type BotReply, type ReceivedMessage, readMessage } from "./protocol.js";

interface Round {
  readonly options: PlayOptions;
  position: Position;
  /** Fired, and not yet answered. */
  pending: readonly Cell[] | null;
  fleet: Fleet | null;
  /** The opponent's shots, with the answers that `fleet` gave. */
  incoming: Position;
}

/** Lets a player speak the bot protocol: a line in, and perhaps a reply out. */
export class BotSession {
  readonly #player: Player;
  readonly #rules: Rules;
  readonly #seed: number;
  #games = 0;
  #round: Round | null = null;

  /** `rules` and `seed` serve for a `start` that has none. */
  constructor(player: Player, rules: Rules, seed: number) {
    this.#player = player;
    this.#rules = rules;
    this.#seed = seed;
  }

  receive(line: string): BotReply | null {
    const message = line.trim() === "" ? null : readMessage(line);
    if (!message) return null;
    if (message.type === "start" || message.type === "end") {
      // A referee may start the next game without ending a finished one.
      const last = this.#round;
      if (last && (message.type === "end" || isSunk(last.position))) this.#player.gameOver?.(viewIn(last, 0));
      this.#round = message.type === "start" ? this.#start(message) : null;
      return null;
    }
    const round = this.#round;
    if (!round) throw new KletkaError("no-game-started", { type: message.type });
    if (message.type === "place") return this.#place(round);
    if (message.type === "shoot") return this.#shoot(round, message.count ?? salvoSize(round.position));
    if (message.type === "incoming") takeFire(round, message.cells);
    else takeAnswer(round, answerOf(message));
    return null;
  }

  #start({ rules, seed }: ReceivedMessage & { type: "start" }): Round {
    const empty = emptyPosition(rules ? at({ field: "rules" }, () => knownRules(rules)) : this.#rules);
    const options = seed === undefined ? { seed: this.#seed, game: this.#games++ } : { seed };
    return { options, position: empty, pending: null, fleet: null, incoming: empty };
  }

  #place(round: Round): BotReply {
    const { rules } = round.position;
    round.fleet = this.#player.place(rules, moveRandom(round.options, 0, "place"));
    return { grid: formatFleet(rules, round.fleet) };
  }

  #shoot(round: Round, count: number): BotReply {
    const { position } = round;
    if (round.pending) throw new KletkaError("answer-awaited");

    const { rules } = position;
    const most = Math.min(fullSalvo(rules), unshotCells(position).length);
    if (isSunk(position) || most === 0) throw new KletkaError("game-over");
    if (!salvoVaries(rules) && count !== most) throw new KletkaError("salvo-size", { found: count, wanted: most });
    if (count > most) throw new KletkaError("salvo-range", { found: count, most });
    round.pending = this.#player.shoot(viewIn(round, count), moveRandom(round.options, 0, position.turns.length));
    return { cells: latinNames(rules, round.pending) };
  }
}

/** A rule that is passed over could make every later move wrong, so an unknown one ends the game before it starts. */
function knownRules(value: unknown): Rules {
  try {
    return createRules(value);
  } catch (error) {
    throw hasCode(error, "unknown-field") ? new KletkaError("unknown-rule", {}, error.place) : error;
  }
}

function viewIn({ position, fleet, incoming }: Round, shots: number): View {
  return { ...soloView(position, shots), ...(fleet && { own: { fleet, incoming: incoming.turns } }) };
}

function takeAnswer(round: Round, answer: Answer): void {
  if (!round.pending) throw new KletkaError("answer-unasked");
  round.position = withTurn(round.position, { cells: round.pending, ...answer });
  round.pending = null;
}

function takeFire(round: Round, names: readonly string[]): void {
  const { fleet, incoming } = round;
  const cells = namedCells(incoming.rules, names);
  round.incoming = withTurn(incoming, answerShots(fleet ?? [], incoming, cells));
}
