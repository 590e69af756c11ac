// How to play each kind of record at random, for the test that every game must pass.
import * as hunt from "../hunt/index.js";
import { recordOfNotes, replayNotes } from "../sea/advice/notes.js";
import * as sea from "../sea/game.js";
import { unshotCells, withTurn } from "../sea/position.js";
import * as seaRecord from "../sea/record.js";
import { createRules } from "../sea/rules-file.js";
import { viewOf } from "../sea/view.js";
import * as solitaire from "../solitaire/index.js";
import { anyRules } from "./hunt-boards.js";
import { allLayouts, bruteTurns, smallPositions, smallRules } from "./sea-brute-force.js";
import { smallPuzzles } from "./solitaire-brute-force.js";

const RESIGNS_ONCE_IN = 40;

/**
 * `starts` is an arbitrary of new games. `next(game, random)` plays one event, or gives null at the end.
 * `winner` is for a game of two. A game with secrets has `twin(game)`: the same game with another secret for seat 1,
 * of which nothing has shown yet, and `viewOf(game, seat)`.
 */
export const MODELS = {
  sea: {
    starts: smallRules()
      .filter((rules) => allLayouts(rules).length > 1)
      .map((rules) => sea.newGame(createRules(rules))),
    next(game, random) {
      const { phase, fleets, rules, toMove } = game;
      if (phase === "over") return null;
      if (phase === "placing") return sea.placeFleet(game, fleets.indexOf(null), random.pick(allLayouts(rules)));
      if (random.int(RESIGNS_ONCE_IN) === 0) return sea.resign(game, random.int(2));
      const view = viewOf(game, toMove);
      return sea.fire(game, toMove, random.shuffled(unshotCells(view)).slice(0, view.shots));
    },
    toRecord: seaRecord.toRecord,
    fromRecord: seaRecord.fromRecord,
    winner: ({ winner }) => winner,
    viewOf,
    twin({ rules, fleets, turns, events }) {
      const salvos = turns[0].map(({ cells }) => cells);
      const answers = (layout) => JSON.stringify(bruteTurns(rules, layout, salvos));
      // Where a salvo's size follows its own ships afloat, that shows too.
      const afloat = (layout) =>
        salvos.map((_, index) => sea.shipsAfloat(layout, { rules, turns: turns[0].slice(0, index + 1) }));
      const shows = (layout) =>
        `${answers(layout)} ${afloat(layout).map((ships) =>
          ships
            .map((ship) => ship.length)
            .sort()
            .join(""),
        )}`;
      const cellsOf = (layout) => String(layout.flat().sort());
      const other =
        fleets[1] &&
        allLayouts(rules).find(
          (layout) => cellsOf(layout) !== cellsOf(fleets[1]) && shows(layout) === shows(fleets[1]),
        );
      const swapped = events.map((event) =>
        event.type === "place" && event.seat === 1 ? { ...event, ships: other } : event,
      );
      return other && swapped.reduce(sea.applyEvent, sea.newGame(rules));
    },
  },

  "sea-notes": {
    starts: smallPositions().map((position) => ({ position: { ...position, turns: [] }, coming: position.turns })),
    next: ({ position, coming: [turn, ...coming] }) => (turn ? { position: withTurn(position, turn), coming } : null),
    stateOf: ({ position }) => position,
    toRecord: recordOfNotes,
    fromRecord(record) {
      const { position, details } = replayNotes(record);
      return { game: position, details };
    },
  },

  hunt: {
    starts: anyRules().map((rules) => hunt.newGame(rules)),
    next(game, random) {
      if (game.outcome) return null;
      if (random.int(RESIGNS_ONCE_IN) === 0) return hunt.resign(game, random.pick(["white", "black"]));
      return hunt.playMove(game, random.pick(hunt.legalMoves(game.rules, game.position)));
    },
    toRecord: hunt.toRecord,
    fromRecord: hunt.fromRecord,
    winner: ({ outcome }) => (outcome ? ["white", "black"].indexOf(outcome.winner) : null),
  },

  solitaire: {
    starts: smallPuzzles().map((file) => solitaire.newGame(solitaire.createPuzzle(file))),
    next(game, random) {
      const blanks = [...game.marks].flatMap((mark, cell) => (mark === "." ? [cell] : []));
      if (blanks.length === 0) return null;
      if (game.events.at(-1)?.type === "mark" && random.int(10) === 0) return solitaire.noteHint(game);
      const stroke = random.shuffled(blanks).slice(0, 1 + random.int(4));
      const marks = [...game.marks].map((mark, cell) => (stroke.includes(cell) ? random.pick(["~", "#"]) : mark));
      return solitaire.markBoard(game, marks.join(""));
    },
    toRecord: solitaire.toRecord,
    fromRecord: (record) => ({ game: solitaire.fromRecord(record) }),
  },
};
