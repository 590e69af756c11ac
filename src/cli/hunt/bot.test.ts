import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { kletkaProcess, scratchFolder } from "../../testing/cli.js";
import { python } from "../../testing/python.js";

const EXAMPLE = `${python} "${fileURLToPath(new URL("../../../examples/hunt_bot.py", import.meta.url))}"`;
const play = (bot, args, input) =>
  kletkaProcess(["hunt", "play", "--json", "--timeout", "60000", "--bot", bot, ...args], { input });

test.skipIf(!python)("an outside bot plays a hunt game, and takes its own side again when it is resumed", () => {
  const file = `${scratchFolder()}/game.json`;
  expect(play(EXAMPLE, ["--side", "black", "--save", file], "quit\n").json).toMatchObject([{ side: "white" }]);
  expect(play(EXAMPLE, ["--resume", file], "resign\n").json).toEqual([{ winner: "white", reason: "resigned" }]);
});

test("a bot that makes an illegal move forfeits", () => {
  const bot = `"${process.execPath}" -e "process.stdin.on('data', () => console.log(JSON.stringify({ move: 'A-9' })))"`;
  const { json, stderr } = play(bot, ["--side", "black"], "");
  expect([json.at(-1).winner, stderr.includes('Its reply was: {"move":"A-9"}')]).toEqual(["black", true]);
});
