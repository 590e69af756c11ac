import { expect, test } from "vitest";
import { errorOf } from "../../../testing/errors.js";
import { pack } from "../../kit/share/packed.js";
import { arrivalOf } from "./arrival.js";
import { packLetter, unpackLetter } from "./letter.js";

const INVITATION = { id: "g1", guest: "", game: "hunt", rules: "bear", maker: 0, names: ["Аня", ""], acts: ["a"] };
const letter = (acts, guest = "ben") => ({ ...INVITATION, guest, acts: [...acts] });

/** A game in which the players take turns, but a small letter `s` is a shot that keeps the turn. */
function stateOf({ acts }) {
  const awaited = acts.filter((act) => act !== "s").length % 2;
  return { awaited, last: acts.at(-1) === "s" ? awaited : 1 - awaited };
}

function arrive(sent, ...games) {
  const kept = new Map(games.map((game, index) => [`key${index}`, { updated: index, ...game }]));
  const found = arrivalOf(sent, stateOf(sent).last, kept, stateOf);
  return found && [found.key, found.game.seat, found.game.acts.join(""), found.remark];
}

const ann = (acts, guest) => ({ ...letter(acts, guest), seat: 0 });
const ben = (acts, guest) => ({ ...letter(acts, guest), seat: 1 });

test.each([
  ["an invitation asks its reader", INVITATION, [], null],
  ["an answer goes on with the game", letter("ab"), [ann("a", "")], ["key0", 0, "ab", undefined]],
  ["a link opened twice changes nothing", letter("ab"), [ann("ab")], ["key0", 0, "ab", undefined]],
  ["it keeps the shots made since", INVITATION, [ben("ass")], ["key0", 1, "ass", undefined]],
  ["an old link shows the game as it is", letter("ab"), [ann("abcd")], ["key0", 0, "abcd", "old"]],
  ["so does one that is answered", letter("ab"), [ann("abc")], ["key0", 0, "abc", "old"]],
  ["one's own link is told as that", INVITATION, [ann("a", "")], ["key0", 0, "a", "own"]],
  ["one's own from another device catches up", letter("abc"), [ann("ab")], ["key0", 0, "abc", "own"]],
  ["a move taken back makes a second game", letter("ax"), [ann("abc")], [undefined, 0, "ax", "forked"]],
  ["so does a second friend's same move", letter("ab", "cat"), [ann("ab")], [undefined, 0, "ab", "forked"]],
  [
    "each friend's link finds its game",
    letter("abcd"),
    [ann("abc"), ann("abc", "cat")],
    ["key0", 0, "abcd", undefined],
  ],
  ["a guest is not seated in another guest's game", letter("ab", "cat"), [ben("ab")], null],
  ["nor is another game touched", { ...letter("ab"), id: "g2" }, [ann("a", "")], null],
])("%s", (_, sent, games, expected) => expect(arrive(sent, ...games)).toEqual(expected));

test("a letter survives a chat's punctuation and next words, and is refused wherever it is cut", () => {
  const packed = packLetter({ ...INVITATION, seat: 0, updated: 1 });
  for (const pasted of [`${packed}).`, `${packed} Your move`, `${packed},bye`, packed.replace(/.{20}/g, "$&\n")]) {
    expect(unpackLetter(pasted), pasted).toEqual(INVITATION);
  }
  for (let length = 0; length < packed.length; length++) {
    expect(errorOf(() => unpackLetter(packed.slice(0, length))).code).toBe("damaged-game-link");
  }
  expect(errorOf(() => unpackLetter(pack("[2]"))).code).toBe("newer-record");
  expect(errorOf(() => unpackLetter(pack("7"))).code).toBe("damaged-game-link");
});
