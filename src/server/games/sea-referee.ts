import { at, KletkaError } from "../../core/errors.js";
import type { RecordDetails } from "../../core/record.js";
import { otherSeat, type Seat } from "../../core/seat.js";
import { allCells, latinNames } from "../../sea/cells.js";
import { applyEvent, type Game, type GameEvent, newGame, resign, shotsFor } from "../../sea/game.js";
import { parseFleet } from "../../sea/notation/fleet.js";
import { parseCells } from "../../sea/notation/shots.js";
import { namedTurn } from "../../sea/position.js";
import { PRESET_NAMES, PRESETS } from "../../sea/presets.js";
import { readEvent, recordEvent } from "../../sea/record.js";
import { blockedCells, fleetCells, kindsOf, perRules, type Rules } from "../../sea/rules.js";
import { createRules } from "../../sea/rules-file.js";
import { boundsOf, type Shape } from "../../sea/shapes.js";
import type { OnlineResult } from "../../wire/games.js";
import { revealedRecord, seaGalleryFacts, seaSeatFacts } from "../../wire/sea-view.js";
import { SERVER_LIMITS } from "../support/limits.js";
import {
  type Attempt,
  type GameKind,
  jsonMembers,
  presetNamed,
  type Referee,
  sharingPresets,
  type Viewer,
} from "./referee.js";

export const seaKind: GameKind = {
  isLopsided: false,
  admitRules(given = "classic"): Rules {
    if (typeof given === "string") return PRESETS[presetNamed(given, PRESET_NAMES)];
    const rules = createRules(given);
    if (isPlainlyTooTight(rules)) throw new KletkaError("no-layout", { cause: "fleet", reason: "none" });
    return rules;
  },
  start: (rules) => new SeaReferee(newGame(readRules(rules))),
};

const readRules = sharingPresets(Object.values(PRESETS), createRules);

/** By lengths and areas alone. Proving that a fleet does fit takes a search, which is left to the page. */
function isPlainlyTooTight(rules: Rules): boolean {
  const { width, height, touching } = rules;
  const kinds = kindsOf(rules);
  const fitsAlone = (shape: Shape): boolean => boundsOf(shape).width <= width && boundsOf(shape).height <= height;
  if (!kinds.every(({ orientations }) => orientations.some(fitsAlone))) return true;
  if (fleetCells(rules) > width * height - blockedCells(rules).size) return true;
  // Ships that never touch share no corner of the grid.
  const cornersOf = (shape: Shape): number =>
    new Set(shape.flatMap(([x, y]) => [x, x + 1].flatMap((side) => [`${side} ${y}`, `${side} ${y + 1}`]))).size;
  const corners = kinds.reduce((sum, { count, orientations }) => sum + count * cornersOf(orientations[0]!), 0);
  return touching === "never" && corners > (width + 1) * (height + 1);
}

/** By seat, its salvos as the items of a JSON list. Writing them all anew for each view was the server's largest cost. */
type WrittenSalvos = readonly string[];

/** By viewer, the members of a view that no shot changes: the rules and the viewer's own fleet, above all. */
type WrittenFacts = Partial<Record<Viewer, string>>;

/** A class, since every move makes one, and its closures would be most of what the collector has to move. */
class SeaReferee implements Referee {
  readonly #game: Game;
  readonly #salvos: WrittenSalvos;
  readonly #facts: WrittenFacts;

  constructor(game: Game, salvos: WrittenSalvos = ["", ""], facts: WrittenFacts = {}) {
    this.#game = game;
    this.#salvos = salvos;
    this.#facts = facts;
  }

  get phase(): Game["phase"] {
    return this.#game.phase;
  }

  get result(): OnlineResult | null {
    const { winner, events } = this.#game;
    return winner === null ? null : { winner, reason: events.at(-1)!.type === "resign" ? "resigned" : "sunk" };
  }

  awaits(seat: Seat): boolean {
    const { phase, fleets, toMove } = this.#game;
    return phase === "placing" ? !fleets[seat] : phase === "playing" && toMove === seat;
  }

  read(seat: Seat, attempt: Attempt): unknown {
    return recordEvent(this.#game.rules, eventOf(this.#game, seat, attempt));
  }

  after(stored: unknown): Referee {
    const { rules } = this.#game;
    const event = plainShot(rules, stored) ?? readEvent(rules, stored);
    const next = applyEvent(this.#game, event);
    if (event.type !== "fire") return new SeaReferee(next, this.#salvos);
    const salvos = withLatestSalvo(this.#salvos, next, event.seat);
    return new SeaReferee(next, salvos, next.phase === "playing" ? this.#facts : {});
  }

  afterResignation(seat: Seat): Referee {
    return new SeaReferee(resign(this.#game, seat), this.#salvos);
  }

  viewMembers(viewer: Viewer, details: RecordDetails): string {
    const [game, salvos] = [this.#game, this.#salvos];
    // A finished game's record has names in it, which a room's host may change.
    const facts =
      (game.phase === "playing" && this.#facts[viewer]) ||
      jsonMembers(viewer === "spectator" ? seaGalleryFacts(game, details) : seaSeatFacts(game, viewer, details));
    this.#facts[viewer] = facts;
    if (viewer === "spectator") return `${facts},"salvos":[[${salvos[0]}],[${salvos[1]}]]`;
    return `${facts},"shots":${shotsFor(game, viewer)},"turns":[${salvos[viewer]}],"incoming":[${salvos[otherSeat(viewer)]}]`;
  }

  record(details: RecordDetails): object | null {
    return revealedRecord(this.#game, details);
  }
}

/** Nearly every move is one cell by its Latin name, and looking it up costs a fraction of reading it. */
const cellsByName = perRules((rules) => new Map(latinNames(rules, allCells(rules)).map((name, cell) => [name, cell])));

/** The referee checks the seat. */
function plainShot(rules: Rules, stored: unknown): GameEvent | undefined {
  const { type, seat, cells } = stored as { type: string; seat: Seat; cells?: readonly string[] };
  const cell = type === "fire" && cells?.length === 1 ? cellsByName(rules).get(cells[0]!) : undefined;
  return cell === undefined ? undefined : { type: "fire", seat, cells: [cell] };
}

function withLatestSalvo(salvos: WrittenSalvos, { rules, turns }: Game, seat: Seat): WrittenSalvos {
  const latest = JSON.stringify(namedTurn(rules, turns[seat].at(-1)!));
  // Joining makes one piece of text, where adding would make a chain for every view to walk.
  return salvos.with(seat, salvos[seat] ? [salvos[seat], latest].join(",") : latest);
}

function eventOf({ rules, fleets }: Game, seat: Seat, attempt: Attempt): GameEvent {
  if ("move" in attempt) {
    const cell = cellsByName(rules).get(attempt.move);
    return { type: "fire", seat, cells: cell === undefined ? parseCells(rules, attempt.move) : [cell] };
  }
  if (fleets[seat]) throw new KletkaError("already-placed");
  const text = [attempt.grid].flat().join("\n");
  const limit = SERVER_LIMITS.fleetCharacters;
  if (text.length > limit) throw new KletkaError("too-large", { kind: "string", limit }, { field: "grid" });
  return { type: "place", seat, ships: at({ field: "grid" }, () => parseFleet(rules, text)) };
}
