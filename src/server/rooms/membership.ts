import { KletkaError } from "../../core/errors.js";
import type { RoomInvitation, StandingsRow } from "../../wire/rooms.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { hashOf, newSecret, spectatorToken, tokenFor } from "../support/secrets.js";
import type { Club, Pass } from "./club.js";
import type { LiveRoom } from "./live-room.js";
import type { RoomBody } from "./requests.js";
import { playersListed } from "./room-state.js";

/** Counts a wrong code against the client: see `Gate.guess`. */
export type Guess = <T>(open: () => T | undefined) => T;

/** Looking at a code or a pass does not use it. */
export function findRoom(club: Club, code: string, guess: Guess): Promise<RoomInvitation> {
  const pass = club.pass(code);
  const id = guess(() => pass?.roomId ?? club.house.store.roomWithCode(code));
  return club.visit(id, (room) => ({
    id,
    ...room.state.setup,
    returning: pass ? room.viewerOf(pass.holder) : null,
  }));
}

export async function joinRoom(
  club: Club,
  room: LiveRoom,
  { code, name = "", secret }: RoomBody<"join">,
  guess: Guess,
): Promise<{ token: string }> {
  const { head, doorOpen, members } = room.state;
  const token = secret === undefined ? newSecret() : tokenFor(`${head.id} ${code}`, secret);
  const tokenHash = hashOf(token);
  if (room.holderOf(tokenHash) !== undefined) return { token };

  const pass = club.pass(code);
  guess(() => code === head.code || pass?.roomId === head.id || undefined);
  if (pass) {
    await handOver(club, room, pass, tokenHash);
    return { token };
  }
  if (!doorOpen) throw new KletkaError("door-closed");
  if (members.length >= SERVER_LIMITS.joinsInRoom) throw new KletkaError("room-too-long");
  checkSpace(room);
  checkName(room, name);
  await room.record({ type: "join", name, tokenHash });
  return { token };
}

/** The old token stops working, so a lost phone cannot play on. */
async function handOver(club: Club, room: LiveRoom, { roomId, holder }: Pass, tokenHash: string): Promise<void> {
  await room.record(holder === "host" ? { type: "host", tokenHash } : { type: "reseat", player: holder, tokenHash });
  club.cancelPasses(roomId, holder);
  await tellGames(club, room);
}

export async function renamePlayer(club: Club, room: LiveRoom, player: number, name: string): Promise<void> {
  if (room.nameOf(player) === name) return;
  checkName(room, name, player);
  await room.record({ type: "rename", player, name });
  await tellGames(club, room);
}

/** Whoever goes loses their unfinished games, keeps their points, and is no longer paired. */
export async function setStatus(
  club: Club,
  room: LiveRoom,
  player: number,
  status: StandingsRow["status"],
): Promise<void> {
  const { head, members } = room.state;
  if (members[player]!.status === status) return;
  if (!playersListed(room.state).includes(player)) {
    checkSpace(room);
    checkName(room, room.nameOf(player));
  }
  await room.record({ type: "status", player, status });
  if (status !== "removed") return;
  club.cancelPasses(head.id, player);
  await tellGames(club, room);
}

/** Asking again gives the same token, until the host's seat has moved. Only the projector's is told the room's code. */
export async function inviteOnlookers(
  club: Club,
  room: LiveRoom,
  hostToken: string,
  type: "spectators" | "projector",
): Promise<{ token: string }> {
  const { id } = room.state.head;
  const token = spectatorToken(hostToken, type === "projector" ? `${id} on the projector` : id);
  const tokenHash = hashOf(token);
  if (room.holderOf(tokenHash) === undefined) {
    await room.record({ type, tokenHash });
    await tellGames(club, room);
  }
  return { token };
}

/** A player's number as the address gives it. */
export function playerNumbered(
  room: LiveRoom,
  text: string,
  among: readonly number[] = playersListed(room.state),
): number {
  const player = among.find((number) => String(number) === text);
  if (player === undefined) throw new KletkaError("no-such-player");
  return player;
}

function checkSpace({ state }: LiveRoom): void {
  const limit = SERVER_LIMITS.playersInRoom;
  if (playersListed(state).length >= limit) throw new KletkaError("room-full", { limit });
}

/** The standings know players by name, so no two may read alike. */
function checkName(room: LiveRoom, name: string, owner?: number): void {
  const plain = (text: string): string =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s\p{Default_Ignorable_Code_Point}]+/gu, "");
  if (plain(name) === "") throw new KletkaError("no-name", {}, { field: "name" });
  const others = playersListed(room.state).filter((player) => player !== owner);
  if (others.some((player) => plain(room.nameOf(player)) === plain(name)))
    throw new KletkaError("name-taken", { name });
}

/** Games show the room's names and honour its tokens. */
async function tellGames(club: Club, room: LiveRoom): Promise<void> {
  const telling = room.games.map(({ id }) => club.lobby.visit(id, (live) => live.noticeRoster()));
  await Promise.allSettled(telling);
  for (const { id } of room.games) room.changedBoards.add(id);
}
