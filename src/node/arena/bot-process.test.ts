import { expect, onTestFinished, test, vi } from "vitest";
import { BotProcess } from "./bot-process.js";

test("a bot is timed on its moves, but not on starting up", async () => {
  const bot = new BotProcess(`"${process.execPath}" -e "process.stdin.pipe(process.stdout)"`);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => {
    vi.useRealTimers();
    bot.kill();
  });

  const first = bot.reply(700);
  vi.advanceTimersByTime(3600);
  await new Promise(setImmediate);
  bot.send({ late: true });
  expect(await first).toBe('{"late":true}');

  const second = bot.reply(700);
  vi.advanceTimersByTime(700);
  await expect(second).rejects.toMatchObject({ code: "bot-stalled", params: { timeout: 700 } });
});
