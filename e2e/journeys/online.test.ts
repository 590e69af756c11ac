import { once } from "node:events";
import { createServer, request } from "node:http";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { freshServer } from "../../src/testing/server.js";
import { accepted, createGame, seatAt } from "../../src/testing/server-process.js";
import { eventually, expectAccessible, PHONE, seaCell, test } from "../browser.js";
import { findChrome } from "../chrome.js";
import { linkOn, loseNextReply, press, seatOf, sees, step } from "../online-player.js";

test("two people play Sea Battle through a crash and a reload, to the review and a rematch", async ({ open }) => {
  const server = await freshServer();
  const host = await open(`${server.url}#/online`);
  await host.getByLabel("Your name").fill("<i>Host</i>");
  await expectAccessible(host);
  await press(host, "Create a game");
  await sees(host, "kletka serve --host 0.0.0.0");
  await expectAccessible(host);

  const link = await linkOn(host);
  await sees(await open(link), "invites you to play");
  const guest = await open(link, PHONE);
  await sees(guest, "<i>Host</i> invites you to play");
  await expectAccessible(guest);
  await press(guest, "Join the game");
  await sees(guest, "<i>Host</i> is here");

  const place = async (page) => {
    await press(page, "Ready");
    await page.getByRole("grid", { name: "Their fleet" }).waitFor();
    return (await (await seatOf(server, page)).view()).fleet.flat();
  };
  const [hostCells, guestCells] = await Promise.all([place(host), place(guest)]);
  const shoot = async (page, cell) => {
    await page.locator(".battle.mine").waitFor();
    await seaCell(page, "Their fleet", cell).click();
    await eventually(() => seaCell(page, "Their fleet", cell).getAttribute("aria-label")).toMatch(/miss|hit|sunk/);
  };
  const water = (cells) => [..."abcdefghij"].map((column) => `${column}5`).find((cell) => !cells.includes(cell));
  await shoot(host, water(guestCells));
  await shoot(guest, hostCells[0]);
  expect(await guest.getByRole("button", { name: /Hint|Odds/ }).count()).toBe(0);
  await expectAccessible(guest);

  await server.stop("SIGKILL");
  await Promise.all([host, guest].map((page) => sees(page, "The connection is lost")));
  const shotInTheDark = shoot(guest, water(hostCells));
  await sees(guest, "Sending…");
  await server.restart();
  await shotInTheDark;
  await sees(host, "Connected");
  await guest.reload();
  for (const cell of guestCells.slice(0, -1)) await shoot(host, cell);
  await seaCell(host, "Their fleet", guestCells.at(-1)).click();

  await Promise.all([sees(host, "You won!"), sees(guest, "You lost."), sees(guest, "Review")]);
  await sees(host, /^Accuracy≈?\d+%$/);
  expect(await seaCell(guest, "Their fleet", hostCells.at(-1)).getAttribute("aria-label")).toContain("ship");
  await expectAccessible(guest);

  const firstGame = host.url();
  await press(guest, "Rematch");
  await press(host, "Accept the rematch");
  await Promise.all([host, guest].map((page) => sees(page, "Place your fleet")));
  expect([guest.url() === host.url(), host.url() === firstGame]).toEqual([true, false]);
  await host.goto(`${server.url}#/games`);
  await host.getByRole("link", { name: "Your games by link" }).click();
  await Promise.all([sees(host, "You won!"), sees(host, "Place your fleet")]);
  await sees(await open(link), "This invite has been used");
});

test("two people play a hunt game over plain HTTP, through a restart", async ({ open }) => {
  const server = await freshServer();
  const white = await open(`${server.url}#/online`);
  await white.getByRole("radio", { name: "Hunt games" }).check();
  // The server is on loopback, so its word on the network's address is stood in for.
  const sharedUrl = `http://kletka.test:${server.port}/`;
  await white.route("**/api/server", (held) => held.fulfill({ json: { sharedUrl, isPublic: false } }));
  await press(white, "Create a game");
  await white.getByRole("img", { name: "QR code" }).waitFor();
  const link = await linkOn(white);
  expect(link.startsWith(`${sharedUrl}#/online/`)).toBe(true);

  const args = ["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server", "--disable-gpu"];
  const browser = await chromium.launch({ executablePath: findChrome(), args });
  onTestFinished(() => browser.close());
  const black = await browser.newPage({ ...PHONE, locale: "ru-RU" });
  await black.goto(link);
  expect(await black.evaluate(() => isSecureContext)).toBe(false);
  await press(black, "Вступить в игру");
  await sees(black, "Связь есть");

  const line = "A-2 5-8 2-5 8-B 5-8 B-9 1-4 9-B 4-7 B-9 3-6 9-B 6-9".split(" ");
  for (const [ply, move] of line.entries()) {
    if (ply === 5) await server.restart();
    await step(ply % 2 === 0 ? white : black, move);
  }
  await Promise.all([sees(white, "You won!"), sees(black, "Чёрная фишка заперта")]);
  await sees(white, /^Accuracy\d+%$/);
  await expectAccessible(black);
  await white.getByRole("link", { name: "Review" }).click();
  await white.getByRole("button", { name: /6-9/ }).first().waitFor();
});

test("a lost reply loses neither the seat nor a move, and an abandoned game can be claimed", async ({ open }) => {
  const server = await freshServer(["--claim-after", "1s"]);
  const { id, invite, host } = await createGame(server, { game: "hunt", seat: 1 });
  const page = await open(`${server.url}#/online/${id}/${invite}`);
  await loseNextReply(page, "join");
  await press(page, "Join the game");
  await sees(page, "The server does not answer");
  await page.reload();

  await sees(page, "Your opponent is away");
  await loseNextReply(page, "moves");
  await step(page, "A-2");
  await press(page, "Claim the win");
  await sees(page, "Your opponent left the game.");
  expect(await host.view()).toMatchObject({ moves: ["A-2"], result: { winner: 0, reason: "abandoned" } });
});

test.skipIf(process.platform === "win32")(
  "a phone that wakes to a dead socket notices, and catches up",
  async ({ open }) => {
    const server = await freshServer();
    const { id, invite, host } = await createGame(server, { game: "hunt" });
    const page = await open(`${server.url}#/online/${id}/${invite}`, PHONE);
    await press(page, "Join the game");
    await sees(page, "Their turn");
    // A stopped process neither answers nor closes its sockets.
    process.kill(server.pid, "SIGSTOP");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await sees(page, "The connection is lost");
    process.kill(server.pid, "SIGCONT");
    await accepted(host.move("A-2"));
    await Promise.all([sees(page, "Connected"), sees(page, "Your turn")]);
  },
);

test("it works under a proxy's path, even one that blocks sockets", async ({ open }) => {
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith("/kletka/") || incoming.headers.upgrade) return outgoing.writeHead(404).end();
    const { method, headers, url } = incoming;
    const onward = request(new URL(url.slice("/kletka/".length), server.url), { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  const server = await freshServer(["--trust-proxy", "--public-url", "https://example.org/kletka/"]);

  const page = await open(`http://127.0.0.1:${proxy.address().port}/kletka/#/online`);
  await press(page, "Create a game");
  await sees(page, "Slow connection");
  const [base, , id, invite] = (await linkOn(page)).split(/#|(?<=#.*)\//).filter(Boolean);
  expect(base).toBe("https://example.org/kletka/");
  await accepted(seatAt(server, id).post("join", { invite }));
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await sees(page, "You resigned.");
});
