// Checks a hunt argument as it is printed in English, line by line, from the game file alone.
import assert from "node:assert/strict";
import { keyOf, successors } from "../hunt-reference.js";

const MOVE = /(?:[\p{L}\d]+[-:]|@)[\p{L}\d]+/gu;

const neighboursOf = (file, point) => file.lines.flatMap(([a, b]) => (a === point ? b : b === point ? a : []));

export function played(file, position, move) {
  const [from, to] = move.split(/[-:@]/);
  const mover = position.toMove === "white" ? position.white : [position.black];
  const pieces = (each) => (position.toMove === "white" ? each.white : [each.black]);
  const next = successors(file, position).find((each) => !pieces(each).includes(from) && pieces(each).includes(to));
  assert(
    next && (from === "" ? position.hand > 0 : mover.includes(from)) && !mover.includes(to),
    `${move} is not legal in ${keyOf(position)}`,
  );
  return next;
}

function mirrored(file, { white, black, toMove, hand }) {
  const xs = Object.values(file.points).map(([x]) => x);
  const image = (point) => {
    const [x, y] = file.points[point];
    const isImage = ([, [u, v]]) => v === y && Math.abs(u + x - Math.min(...xs) - Math.max(...xs)) < 1e-6;
    return Object.entries(file.points).find(isImage)?.[0];
  };
  const keepsLines = file.lines.every(([a, b]) => neighboursOf(file, image(a)).includes(image(b)));
  return keepsLines ? { white: white.map(image), black: image(black), toMove, hand } : null;
}

/** Whether White's pieces, each going where it ever can, could stand on all of `posts` at once. */
function canTake(file, pieces, [post, ...posts]) {
  if (post === undefined) return true;
  const reaches = (piece) => {
    const seen = new Set([piece]);
    for (const from of seen) {
      for (const to of neighboursOf(file, from))
        if (file.retreat || file.points[to][1] >= file.points[from][1]) seen.add(to);
    }
    return seen.has(post);
  };
  return pieces.some(
    (piece) =>
      reaches(piece) &&
      canTake(
        file,
        pieces.filter((other) => other !== piece),
        posts,
      ),
  );
}

const safeAmong = (file, { white }, points) =>
  points.filter(
    (point) =>
      !canTake(
        file,
        white,
        neighboursOf(file, point).filter((way) => points.includes(way)),
      ),
  );

function hasRefuge(file, position, points = Object.keys(file.points)) {
  const safe = safeAmong(file, position, points);
  return safe.length === points.length ? safe.includes(position.black) : hasRefuge(file, position, safe);
}

/** Who wins where a line ends in these words. `wins` is asked only about named positions, which have lessons. */
function settledBy(file, position, words, wins) {
  const moves = successors(file, position);
  const claim = (holds, winner) => {
    assert(holds, `“${words}” is false in ${keyOf(position)}`);
    return winner;
  };
  const refuge = /is safe on (.*)\.$/.exec(words)?.[1].split(", ");
  if (refuge)
    return claim(
      refuge.includes(position.black) && safeAmong(file, position, refuge).length === refuge.length,
      "black",
    );
  if (/ is trapped\.$/.test(words) && !words.includes(":")) {
    return claim(position.toMove === "black" && moves.length === 0 && !file.escape.includes(position.black), "white");
  }
  if (/has escaped\.$/.test(words)) return claim(file.escape.includes(position.black), "black");
  if (/no move\.$/.test(words)) return claim(position.toMove === "white" && moves.length === 0, "black");
  if (/to safety next move\.$/.test(words)) {
    const getsThrough = (next) => successors(file, next).some((then) => hasRefuge(file, then));
    return claim(position.toMove === "white" && moves.every(getsThrough), "black");
  }
  const [, name, mirror, value] =
    /^(.*?)( \(mirrored\))?: (.*)\.$/.exec(words) ?? assert.fail(`Unknown words: ${words}`);
  const [white, black] = file.named[name]?.split("/") ?? assert.fail(`${name} is not a named position`);
  const shown = mirror ? mirrored(file, position) : position;
  const plies = wins.get(keyOf(position));
  const isRight = plies === undefined ? /wins$/.test(value) : value.includes(` in ${Math.ceil(plies / 2)} move`);
  return claim(
    isRight && keyOf(shown) === keyOf({ ...shown, white: white.split(","), black }),
    plies === undefined ? "black" : "white",
  );
}

/**
 * Throws at any false statement. Returns a function that tells whom the printed lines prove to win from a position, or
 * null if they prove nothing there, as where they appeal to a search, or to a limit, whose counts it does not keep.
 */
export function checkHuntArgument(file, start, steps, wins) {
  const nodes = new Map();
  const nodeOf = (position) => {
    if (!nodes.has(keyOf(position))) nodes.set(keyOf(position), { position, shown: new Set(), same: [] });
    return nodes.get(keyOf(position));
  };
  const walk = (from, move) => {
    const next = played(file, from, move);
    nodeOf(from).shown.add(nodeOf(next));
    return next;
  };
  const places = new Map([["at the start", start]]);
  const choices = [start];

  function end(position, words, depth) {
    const [, place, mirror] = /^as (.*?)(, mirrored)?\.$/.exec(words) ?? [];
    if (place) {
      const other = places.get(place) ?? assert.fail(`There is no position ${place}`);
      assert.equal(keyOf(mirror ? mirrored(file, position) : position), keyOf(other), words);
      nodeOf(position).same.push(nodeOf(other));
    } else if (words.startsWith("now every move")) choices[depth + 1] = position;
    else if (!/found by search|reached its limit/.test(words))
      nodeOf(position).winner = settledBy(file, position, words, wins);
  }

  for (const { text, depth = 0 } of steps) {
    const [, label, line, words] = /^(?:(§\d+) )?(.*?) — (.*)$/.exec(text.replaceAll("\u00a0", " ")) ?? [];
    if (!line) {
      if (!/ is safe on some points if /.test(text)) end(start, text, 0);
      continue;
    }
    const moves = line.match(MOVE);
    if (line.includes(", then ")) {
      for (const move of moves.slice(0, -1)) end(walk(walk(choices[depth], move), moves.at(-1)), words, depth);
      continue;
    }
    let [position, number] = [choices[depth], Number.parseInt(line, 10)];
    for (const move of moves) {
      const isWhite = position.toMove === "white";
      position = walk(position, move);
      places.set(`in ${label} after ${isWhite ? `${number}.` : `${number++}...`} ${move}`, position);
    }
    end(position, words, depth);
  }

  const follows = (side, proved) => (node) => {
    const { position, shown, same, winner } = node;
    if (winner) return winner === side;
    const good = [...shown].filter((next) => proved.has(next)).length;
    const needed = position.toMove === side ? 1 : successors(file, position).length;
    return same.some((other) => proved.has(other)) || (good > 0 && good >= needed);
  };
  // White must get to a trap, so its wins are built up from them. Black may go round for ever.
  const settle = (side, proved) => {
    const next = new Set([...nodes.values()].filter(follows(side, proved)));
    return next.size === proved.size ? next : settle(side, next);
  };
  const [white, black] = [settle("white", new Set()), settle("black", new Set(nodes.values()))];
  return (position) => (white.has(nodeOf(position)) ? "white" : black.has(nodeOf(position)) ? "black" : null);
}
