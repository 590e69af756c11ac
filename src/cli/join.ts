import { createHash } from "node:crypto";
import { RemoteServer } from "../client/remote-server.js";
import { hasCode, KletkaError } from "../core/errors.js";
import { harmless } from "../core/text.js";
import { joinHelp, joinText } from "../i18n/join.js";
import { type Invite, parseInvite } from "../node/remote/invite.js";
import { type HeldSeat, KeptSeat } from "../node/remote/kept-seat.js";
import type { Invitation, SeatView, Setup } from "../wire/games.js";
import type { RoomInvitation, RoomView } from "../wire/rooms.js";
import type { Command, Context } from "./command.js";
import { Guest } from "./guest/guest.js";
import { Movers } from "./guest/movers.js";
import { numberOption, textOption } from "./options.js";
import { BOT_OPTIONS, botOption, exitOnSignals } from "./sea/bots.js";

type Offer = Setup & { readonly id: string };

const MOST_GAMES = 10_000;

export const command: Command = {
  summary: joinHelp.summary,
  args: { "<link>": joinHelp.link, "[code]": joinHelp.code },
  options: {
    "--level <level>": joinHelp.level,
    "--bot <command>": joinHelp.bot,
    "--name <name>": joinHelp.name,
    "--games <n>": joinHelp.games,
    ...BOT_OPTIONS,
  },
  examples: [
    'kletka join "http://192.168.1.5:8080/#/rooms/KM4T7A" --level captain',
    'kletka join 192.168.1.5:8080 KM4T7A --bot "python3 bot.py" --name "Anna’s bot"',
  ],

  async run(context): Promise<void> {
    const { args, options, out } = context;
    const invite = parseInvite(args[0]!, args[1]);
    const isRoom = "code" in invite;
    const games = numberOption(options, "games", 1, MOST_GAMES) ?? 1;
    if (isRoom && options.games) throw new KletkaError("games-in-room");
    const bot = botOption(context);
    if (bot) exitOnSignals(out);
    const server = new RemoteServer(invite.api);
    const given = textOption(options, "name");
    const kept = new KeptSeat(invite, given ?? bot?.name ?? textOption(options, "level")?.toLowerCase() ?? "");

    const offer = await (kept.held ? offerHeld(server, invite, kept, kept.held) : offerOf(server, invite, kept));
    const movers = new Movers(context, bot);
    const mover = await movers.moverFor(offer);
    const name = given ?? mover.name;
    const { id, token } = kept.held ?? (await takeSeat(server, invite, kept, offer.id, name));
    const isKept = kept.keep({ id, token });
    out.result({ joined: isRoom ? "room" : "game", id, name }, () => [
      out.t(kept.held ? joinText.returned : isRoom ? joinText.inRoom : joinText.inGame, { name: harmless(name) }),
      out.t(isKept ? joinText.leaving : joinText.notKept),
    ]);

    let wasUp = true;
    server.isUp.subscribe((isUp) => {
      if (isUp !== wasUp) out.warn(out.t(isUp ? joinText.back : joinText.away));
      wasUp = isUp;
    });
    const guest = new Guest({
      out,
      server,
      token,
      moverFor: (setup) => movers.moverFor(setup),
      seedOf: seedsFor(context, kept.secret),
    });
    await (isRoom ? guest.playRoom(id) : guest.playSeries(id, games)).finally(() => movers.close());
    kept.forget();
  },
};

/** Looking at an invite does not use it up. */
async function offerOf(server: RemoteServer, invite: Invite, kept: KeptSeat): Promise<Offer> {
  if ("code" in invite) {
    const room = await server.ask<RoomInvitation>("rooms/find", undefined, { code: invite.code });
    if (room.returning && room.returning.role !== "player") throw new KletkaError("not-an-invite");
    return room;
  }
  try {
    return {
      ...(await server.ask<Invitation>(`games/${invite.game}/invite`, undefined, { invite: invite.invite })),
      id: invite.game,
    };
  } catch (error) {
    if (!hasCode(error, "invite-used")) throw error;
    // If it was this command that used it, and the reply was lost, the same secret gets the same seat.
    const { token } = await takeSeat(server, invite, kept, invite.game, "");
    return { ...(await server.ask<SeatView>(`games/${invite.game}`, token)), id: invite.game };
  }
}

/** Two programs in one seat would spoil each other's games. */
async function offerHeld(
  server: RemoteServer,
  invite: Invite,
  kept: KeptSeat,
  { id, token }: HeldSeat,
): Promise<Offer> {
  const ask = (kind: string, at: string): Promise<SeatView | RoomView> =>
    server.ask(`${kind}/${encodeURIComponent(at)}`, token);
  try {
    let view = await ask("code" in invite ? "rooms" : "games", id);
    while ("next" in view && view.next) view = await ask("games", view.next);
    if (isPresent(view)) throw new KletkaError("seat-in-use");
    return { ...view, id };
  } catch (error) {
    if (hasCode(error, "not-your-room", "not-your-game", "no-such-room", "no-such-game")) kept.forget();
    throw error;
  }
}

function isPresent(view: SeatView | RoomView): boolean {
  if ("seat" in view) return view.players[view.seat]?.connected === true;
  const { you, standings } = view;
  return standings.some(({ player, connected }) => you.role === "player" && player === you.player && connected);
}

async function takeSeat(
  server: RemoteServer,
  invite: Invite,
  kept: KeptSeat,
  id: string,
  name: string,
): Promise<HeldSeat> {
  const [kind, proof] = "code" in invite ? ["rooms", { code: invite.code }] : ["games", { invite: invite.invite }];
  kept.keep();
  try {
    const body = { ...proof, name, secret: kept.secret };
    const { token } = await server.ask<HeldSeat>(`${kind}/${encodeURIComponent(id)}/join`, undefined, body);
    return { id, token };
  } catch (error) {
    if (!hasCode(error, "server-unreachable")) kept.forget();
    throw error;
  }
}

/** Nobody else can work out a game's seed, and it is the same after a restart, so that a bot can repeat its moves. */
function seedsFor({ options, seed }: Context, secret: string): (game: string) => number {
  let games = 0;
  const hashed = (...parts: (string | number)[]): number =>
    createHash("sha256").update(parts.join("/")).digest().readUIntBE(0, 6);
  return (game) => (options.seed === undefined ? hashed(secret, game) : hashed(seed, games++));
}
